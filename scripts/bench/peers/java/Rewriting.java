final class Rewriting {
    sealed interface Term {}
    record Var(long id) implements Term {}
    record App(String name, List<Term> args) implements Term {}
    record Rule(Term left, Term right) {}
    record Env(long id, Term term, Env rest) {}

    /** The empty environment; null stands for a failed match. */
    static final Env EMPTY = new Env(-1, null, null);
    static final Term ONE = new App("e", null), X = new Var(0), Y = new Var(1), Z = new Var(2);
    static final List<Rule> RULES = listOf(
        new Rule(mul(ONE, X), X), new Rule(mul(X, ONE), X),
        new Rule(mul(inv(X), X), ONE), new Rule(mul(X, inv(X)), ONE),
        new Rule(mul(mul(X, Y), Z), mul(X, mul(Y, Z))), new Rule(inv(ONE), ONE), new Rule(inv(inv(X)), X),
        new Rule(mul(inv(X), mul(X, Y)), Y), new Rule(mul(X, mul(inv(X), Y)), Y),
        new Rule(inv(mul(X, Y)), mul(inv(Y), inv(X))));

    static List<Rule> listOf(Rule... rules) {
        List<Rule> result = null;
        for (int i = rules.length - 1; i >= 0; i--) result = new List<>(rules[i], result);
        return result;
    }

    static Term inv(Term a) {
        return new App("i", new List<>(a, null));
    }

    static Term mul(Term a, Term b) {
        return new App("*", new List<>(a, new List<>(b, null)));
    }

    static Term lookup(long id, Env env) {
        for (; env != EMPTY; env = env.rest) if (env.id == id) return env.term;
        return null;
    }

    static boolean same(Term a, Term b) {
        if (a instanceof Var v) return b instanceof Var w && v.id == w.id;
        App f = (App) a;
        if (!(b instanceof App g) || !f.name.equals(g.name)) return false;
        List<Term> xs = f.args, ys = g.args;
        for (; xs != null && ys != null; xs = xs.tail, ys = ys.tail) if (!same(xs.head, ys.head)) return false;
        return xs == ys;
    }

    static Env matches(Term pattern, Term term, Env env) {
        if (pattern instanceof Var v) {
            Term bound = lookup(v.id, env);
            if (bound == null) return new Env(v.id, term, env);
            return same(bound, term) ? env : null;
        }
        App f = (App) pattern;
        if (!(term instanceof App g) || !f.name.equals(g.name)) return null;
        for (List<Term> ps = f.args, ts = g.args; env != null && ps != null && ts != null; ps = ps.tail, ts = ts.tail) {
            env = matches(ps.head, ts.head, env);
        }
        return env;
    }

    static Term normal(Env env, Term term) {
        if (term instanceof App f) return reduce(new App(f.name, List.map(t -> normal(env, t), f.args)));
        Term bound = lookup(((Var) term).id, env);
        return bound == null ? term : bound;
    }

    static Term reduce(Term term) {
        for (List<Rule> rules = RULES; rules != null; rules = rules.tail) {
            Env env = matches(rules.head.left, term, EMPTY);
            if (env != null) return normal(env, rules.head.right);
        }
        return term;
    }

    static Term word(long depth, long seed) {
        long r = seed * 48271 % 2147483647;
        if (depth == 0) return new Var(r % 3);
        if (r % 4 == 0) return inv(word(depth - 1, r));
        return mul(word(depth - 1, r), word(depth - 1, r / 3 + 1));
    }

    static long hash(Term term) {
        if (term instanceof Var v) return v.id + 1;
        long a = 7;
        for (List<Term> ts = ((App) term).args; ts != null; ts = ts.tail) a = (a * 31 + hash(ts.head)) % 1000000007;
        return a;
    }

    static long run(long n) {
        long total = 0;
        for (long k = 1; k <= n; k++) total += hash(normal(EMPTY, word(8, k)));
        return total;
    }
}
