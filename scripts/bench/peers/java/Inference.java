final class Inference {
    sealed interface Term {}
    record Var(long index) implements Term {}
    record Lam(Term body) implements Term {}
    record App(Term f, Term x) implements Term {}

    sealed interface Type {}
    record Unknown(long id) implements Type {}
    record Arrow(Type from, Type to) implements Type {}

    record Equation(Type left, Type right) {}
    record State(long fresh, List<Equation> equations) {}

    static List<Term> terms(long size, long scope) {
        if (size == 0) return List.map(Var::new, List.range(0, scope - 1));
        List.Builder<Term> result = new List.Builder<>();
        for (List<Term> body = terms(size - 1, scope + 1); body != null; body = body.tail) {
            result.add(new Lam(body.head));
        }
        for (long left = 0; left < size; left++) {
            List<Term> arguments = terms(size - 1 - left, scope);
            for (List<Term> f = terms(left, scope); f != null; f = f.tail) {
                for (List<Term> x = arguments; x != null; x = x.tail) result.add(new App(f.head, x.head));
            }
        }
        return result.before(null);
    }

    static List<Equation> equate(Type left, Type right, List<Equation> rest) {
        return new List<>(new Equation(left, right), rest);
    }

    static State constrain(List<Type> context, Term term, Type wanted, State state) {
        if (term instanceof Var v) {
            return new State(state.fresh, equate(List.drop(v.index, context).head, wanted, state.equations));
        }
        Type from = new Unknown(state.fresh);
        if (term instanceof Lam lam) {
            Type to = new Unknown(state.fresh + 1);
            State inside = new State(state.fresh + 2, equate(wanted, new Arrow(from, to), state.equations));
            return constrain(new List<>(from, context), lam.body, to, inside);
        }
        App app = (App) term;
        State after = constrain(context, app.f, new Arrow(from, wanted), new State(state.fresh + 1, state.equations));
        return constrain(context, app.x, from, after);
    }

    static boolean occurs(long v, Type t) {
        return t instanceof Arrow a ? occurs(v, a.from) || occurs(v, a.to) : v == ((Unknown) t).id;
    }

    static Type replace(long v, Type by, Type t) {
        if (t instanceof Arrow a) return new Arrow(replace(v, by, a.from), replace(v, by, a.to));
        return v == ((Unknown) t).id ? by : t;
    }

    /** Null if there is no solution. */
    static Type solve(List<Equation> equations, Type goal) {
        while (equations != null) {
            Type left = equations.head.left, right = equations.head.right;
            equations = equations.tail;
            if (left instanceof Arrow a && right instanceof Arrow b) {
                equations = equate(a.from, b.from, equate(a.to, b.to, equations));
                continue;
            }
            long v = left instanceof Unknown u ? u.id : ((Unknown) right).id;
            Type t = left instanceof Unknown ? right : left;
            if (t instanceof Unknown u && u.id == v) continue;
            if (occurs(v, t)) return null;
            equations = List.map(e -> new Equation(replace(v, t, e.left), replace(v, t, e.right)), equations);
            goal = replace(v, t, goal);
        }
        return goal;
    }

    static Type infer(long first, Term term) {
        Type goal = new Unknown(first);
        return solve(constrain(null, term, goal, new State(first + 1, null)).equations, goal);
    }

    static long weight(Type t) {
        return t instanceof Arrow a ? weight(a.from) + weight(a.to) : ((Unknown) t).id;
    }

    static long run(long n) {
        List<Term> closed = terms(7, 0);
        long total = 0;
        for (long first = 1; first <= n; first++) {
            for (List<Term> rest = closed; rest != null; rest = rest.tail) {
                Type t = infer(first, rest.head);
                if (t != null) total += weight(t);
            }
        }
        return total;
    }
}
