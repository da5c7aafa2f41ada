import java.util.function.LongUnaryOperator;

final class Quadrature {
    static final long ONE = 1000000;

    static long times(long a, long b) {
        return a * b / ONE;
    }

    static long simpson(long a, long b, long fa, long fm, long fb) {
        return (b - a) * (fa + 4 * fm + fb) / (6 * ONE);
    }

    static long refine(LongUnaryOperator f, long a, long b, long fa, long fm, long fb, long whole) {
        long m = (a + b) / 2, fl = f.applyAsLong((a + m) / 2), fr = f.applyAsLong((m + b) / 2);
        long left = simpson(a, m, fa, fl, fm), right = simpson(m, b, fm, fr, fb);
        if (Math.abs(left + right - whole) <= 4) return left + right;
        return refine(f, a, m, fa, fl, fm, left) + refine(f, m, b, fm, fr, fb, right);
    }

    static long integrate(LongUnaryOperator f, long a, long b) {
        long fa = f.applyAsLong(a), fm = f.applyAsLong((a + b) / 2), fb = f.applyAsLong(b);
        return refine(f, a, b, fa, fm, fb, simpson(a, b, fa, fm, fb));
    }

    static long bump(long x, long y) {
        return 10 * ONE * ONE / (ONE + times(x, x) + times(y, y));
    }

    static long volume(long k) {
        return integrate(x -> integrate(y -> bump(x, y), -ONE, x + k), 0, 4 * ONE + k);
    }

    static long run(long n) {
        long check = 0;
        for (long k = 1; k <= n; k++) check = (check + volume(k)) % 1000000007;
        return check;
    }
}
