import java.util.function.LongUnaryOperator;

final class Mandelbrot {
    static final long ONE = 16777216;

    record Complex(long re, long im) {
        Complex add(Complex b) {
            return new Complex(re + b.re, im + b.im);
        }

        Complex mul(Complex b) {
            return new Complex((re * b.re - im * b.im) / ONE, (re * b.im + im * b.re) / ONE);
        }

        boolean escaped() {
            return re * re + im * im > 4 * ONE * ONE;
        }
    }

    static long escapeTime(int limit, Complex c) {
        int i = 0;
        for (Complex z = new Complex(0, 0); i < limit && !z.escaped(); i++) z = z.mul(z).add(c);
        return i;
    }

    static long sumBelow(long n, LongUnaryOperator f) {
        long total = 0;
        for (long i = 0; i < n; i++) total += f.applyAsLong(i);
        return total;
    }

    static Complex point(long n, long x, long y) {
        return new Complex(3 * ONE * x / n - 2 * ONE, 3 * ONE * y / n - 3 * ONE / 2);
    }

    static long run(long n) {
        return sumBelow(n, y -> sumBelow(n, x -> escapeTime(255, point(n, x, y))));
    }
}
