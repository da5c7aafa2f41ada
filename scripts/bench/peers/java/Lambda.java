final class Lambda {
    sealed interface Term {}
    record Var(long index) implements Term {}
    record Lam(Term body) implements Term {}
    record App(Term f, Term x) implements Term {}

    static Term shift(long by, long cutoff, Term t) {
        if (t instanceof Var v) return v.index >= cutoff ? new Var(v.index + by) : t;
        if (t instanceof Lam l) return new Lam(shift(by, cutoff + 1, l.body));
        App a = (App) t;
        return new App(shift(by, cutoff, a.f), shift(by, cutoff, a.x));
    }

    static Term substitute(long depth, Term value, Term t) {
        if (t instanceof Var v) return v.index == depth ? shift(depth, 0, value) : v.index > depth ? new Var(v.index - 1) : t;
        if (t instanceof Lam l) return new Lam(substitute(depth + 1, value, l.body));
        App a = (App) t;
        return new App(substitute(depth, value, a.f), substitute(depth, value, a.x));
    }

    static Term weakHead(Term t) {
        while (t instanceof App a) {
            Term f = weakHead(a.f);
            if (!(f instanceof Lam l)) return new App(f, a.x);
            t = substitute(0, a.x, l.body);
        }
        return t;
    }

    static Term normalise(Term t) {
        Term head = weakHead(t);
        if (head instanceof Lam l) return new Lam(normalise(l.body));
        if (head instanceof App a) return new App(normalise(a.f), normalise(a.x));
        return head;
    }

    static long size(Term t) {
        if (t instanceof Lam l) return 1 + size(l.body);
        if (t instanceof App a) return 1 + size(a.f) + size(a.x);
        return 1;
    }

    static Term numeral(long k) {
        Term t = new Var(0);
        for (; k > 0; k--) t = new App(new Var(1), t);
        return new Lam(new Lam(t));
    }

    static long run(long n) {
        Term v0 = new Var(0), v1 = new Var(1), v2 = new Var(2);
        Term next = new Lam(new Lam(new Lam(new App(v1, new App(new App(v2, v1), v0)))));
        Term times = new Lam(new Lam(new Lam(new App(v2, new App(v1, v0)))));
        Term stage = new Lam(new Lam(new App(new App(times, v0), new App(v1, new App(next, v0)))));
        Term factorial = new Lam(new App(new App(new App(v0, stage), new Lam(numeral(1))), numeral(1)));
        long check = 0;
        for (long k = 1; k <= n; k++) {
            check = (check * 31 + size(normalise(new App(factorial, numeral(3 + k % 4))))) % 1000000007;
        }
        return check;
    }
}
