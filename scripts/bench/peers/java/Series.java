final class Series {
    static final long PRIME = 1000000007;

    record Term(long head, Lazy<Term> rest) {}

    static Term add(Term f, Term g) {
        Lazy<Term> fs = f.rest, gs = g.rest;
        return new Term((f.head + g.head) % PRIME, new Lazy<>(() -> add(fs.force(), gs.force())));
    }

    static Term scale(long k, Term f) {
        Lazy<Term> fs = f.rest;
        return new Term(k * f.head % PRIME, new Lazy<>(() -> scale(k, fs.force())));
    }

    static Term multiply(Term f, Term g) {
        return new Term(
            f.head * g.head % PRIME, new Lazy<>(() -> add(scale(f.head, g.rest.force()), multiply(f.rest.force(), g))));
    }

    static Term weighted(long k, Term f) {
        Lazy<Term> fs = f.rest;
        return new Term(k * f.head % PRIME, new Lazy<>(() -> weighted(k + 1, fs.force())));
    }

    static Term derivative(Term f) {
        return weighted(1, f.rest.force());
    }

    static Term trees(long leaves) {
        Term[] t = new Term[1];
        return t[0] = new Term(leaves, new Lazy<>(() -> multiply(t[0], t[0])));
    }

    static Term sequences(Term f) {
        Term[] s = new Term[1];
        return s[0] = new Term(1, new Lazy<>(() -> multiply(f, s[0])));
    }

    static long digest(long count, long check, Term f) {
        for (; count != 0; count--, f = f.rest.force()) check = (check * 31 + f.head) % PRIME;
        return check;
    }

    static long run(long n) {
        long check = 0;
        for (long leaves = 1; leaves <= n; leaves++) {
            Term t = trees(leaves), forests = sequences(t);
            check = digest(80, check, add(forests, multiply(t, derivative(forests))));
        }
        return check;
    }
}
