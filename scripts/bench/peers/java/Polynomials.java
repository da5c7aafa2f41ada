import java.util.function.LongUnaryOperator;

final class Polynomials {
    static final long MODULUS = 1000003;

    sealed interface Poly {}

    record Const(long value) implements Poly {}

    /** Stands for low + v * high, where low has only variables above v, and high has none below v. */
    record Horner(long v, Poly low, Poly high) implements Poly {}

    static final Poly ZERO = new Const(0);

    static Poly add(Poly p, Poly q) {
        if (p instanceof Horner a) {
            if (!(q instanceof Horner b) || a.v < b.v) return new Horner(a.v, add(a.low, q), a.high);
            if (a.v == b.v) return new Horner(a.v, add(a.low, b.low), add(a.high, b.high));
        }
        if (q instanceof Horner b) return new Horner(b.v, add(p, b.low), b.high);
        return new Const((((Const) p).value + ((Const) q).value) % MODULUS);
    }

    static Poly mul(Poly p, Poly q) {
        if (p instanceof Horner a) {
            if (!(q instanceof Horner b) || a.v < b.v) return new Horner(a.v, mul(a.low, q), mul(a.high, q));
            if (a.v == b.v) return add(mul(a.low, q), new Horner(a.v, ZERO, mul(a.high, q)));
        }
        if (q instanceof Horner b) return new Horner(b.v, mul(p, b.low), mul(p, b.high));
        return new Const(((Const) p).value * ((Const) q).value % MODULUS);
    }

    static Poly power(Poly p, long e) {
        if (e == 1) return p;
        if (e % 2 == 1) return mul(p, power(p, e - 1));
        Poly half = power(p, e / 2);
        return mul(half, half);
    }

    static long evaluate(LongUnaryOperator at, Poly p) {
        if (!(p instanceof Horner h)) return ((Const) p).value;
        return (evaluate(at, h.low) + at.applyAsLong(h.v) * evaluate(at, h.high)) % MODULUS;
    }

    static long run(long n) {
        long total = 0;
        for (long k = 1; k <= n; k++) {
            Poly base = new Const(k);
            for (long v = 1; v <= 3; v++) base = add(base, new Horner(v, ZERO, new Const(1)));
            total += evaluate(v -> v * v + 1, power(base, 16));
        }
        return total;
    }
}
