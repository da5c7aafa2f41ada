final class Ski {
    sealed interface Term {}
    enum Atom implements Term { S, K, I, TICK }
    record Var(int name) implements Term {}
    record App(Term function, Term argument) implements Term {}

    static Term abstracted(int x, Term term) {
        if (term instanceof Var v && v.name == x) return Atom.I;
        if (!(term instanceof App app)) return new App(Atom.K, term);
        Term f = abstracted(x, app.function), a = abstracted(x, app.argument);
        if (f instanceof App p && p.function == Atom.K && a instanceof App q && q.function == Atom.K) {
            return new App(Atom.K, new App(p.argument, q.argument));
        }
        return new App(new App(Atom.S, f), a);
    }

    static Term iterated(long k) {
        return k == 0 ? new Var(1) : new App(new Var(0), iterated(k - 1));
    }

    static Term numeral(long k) {
        return abstracted(0, abstracted(1, iterated(k)));
    }

    static long reduce(Term term, List<Term> spine) {
        long ticks = 0;
        while (true) {
            if (term instanceof App app) {
                term = app.function;
                spine = new List<>(app.argument, spine);
                continue;
            }
            if (spine == null) return ticks;
            Term first = spine.head;
            List<Term> rest = spine.tail;
            if (term == Atom.I) {
                spine = rest;
            } else if (term == Atom.K && rest != null) {
                spine = rest.tail;
            } else if (term == Atom.S && rest != null && rest.tail != null) {
                Term x = rest.tail.head;
                spine = new List<>(x, new List<>(new App(rest.head, x), rest.tail.tail));
            } else if (term == Atom.TICK) {
                spine = rest;
                ticks++;
            } else {
                return ticks;
            }
            term = first;
        }
    }

    static long power(long base, long exponent) {
        return reduce(numeral(exponent), new List<>(numeral(base), new List<>(Atom.TICK, new List<>(Atom.I, null))));
    }

    static long run(long n) {
        return List.fold((total, k) -> total + power(2 + k % 5, 2 + k % 4), 0L, List.range(1, n));
    }
}
