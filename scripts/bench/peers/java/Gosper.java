final class Gosper {
    record Fraction(long term, Lazy<Fraction> rest) {}

    static Fraction eFrom(long i) {
        return new Fraction(i % 3 == 2 ? 2 * (i + 1) / 3 : 1, new Lazy<>(() -> eFrom(i + 1)));
    }

    static Fraction homography(long a, long b, long c, long d, Lazy<Fraction> x) {
        if (c != 0 && d != 0 && a / c == b / d) {
            long q = a / c;
            return new Fraction(q, new Lazy<>(() -> homography(c, d, a - q * c, b - q * d, x)));
        }
        Fraction f = x.force();
        return homography(a * f.term + b, a, c * f.term + d, c, f.rest);
    }

    static long digest(int count, long acc, Fraction f) {
        for (; count > 0; count--, f = f.rest.force()) acc = (acc * 31 + f.term) % 1000000007;
        return acc;
    }

    static long round(long total, long k) {
        Lazy<Fraction> e = new Lazy<>(() -> new Fraction(2, new Lazy<>(() -> eFrom(1))));
        Lazy<Fraction> inner = new Lazy<>(() -> homography(1 + k % 17, 1, 1, 2 + k % 13, e));
        return digest(1000, total, homography(2, 1, 1, 3, inner));
    }

    static long run(long n) {
        return List.fold(Gosper::round, 0L, List.range(1, n));
    }
}
