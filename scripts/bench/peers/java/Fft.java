import java.util.function.LongBinaryOperator;

final class Fft {
    static final long P = 998244353;

    static long times(long a, long b) {
        return a * b % P;
    }

    static long power(long b, long e) {
        if (e == 0) return 1;
        return e % 2 == 0 ? power(times(b, b), e / 2) : times(b, power(b, e - 1));
    }

    static List<Long> zipWith(LongBinaryOperator f, List<Long> xs, List<Long> ys) {
        List.Builder<Long> result = new List.Builder<>();
        for (; xs != null && ys != null; xs = xs.tail, ys = ys.tail) result.add(f.applyAsLong(xs.head, ys.head));
        return result.before(null);
    }

    static List<Long> twist(long w, List<Long> xs) {
        List.Builder<Long> result = new List.Builder<>();
        for (long factor = 1; xs != null; xs = xs.tail, factor = times(factor, w)) result.add(times(factor, xs.head));
        return result.before(null);
    }

    static List<Long> fft(long w, List<Long> xs) {
        if (xs == null || xs.tail == null) return xs;
        List.Builder<Long> evens = new List.Builder<>(), odds = new List.Builder<>();
        for (; xs != null && xs.tail != null; xs = xs.tail.tail) {
            evens.add(xs.head);
            odds.add(xs.tail.head);
        }
        List<Long> low = fft(times(w, w), evens.before(xs));
        List<Long> high = twist(w, fft(times(w, w), odds.before(null)));
        return List.append(zipWith((a, b) -> (a + b) % P, low, high), zipWith((a, b) -> (a - b + P) % P, low, high));
    }

    static List<Long> multiply(long size, List<Long> xs, List<Long> ys) {
        long w = power(3, (P - 1) / size), scale = power(size, P - 2);
        return List.map(c -> times(scale, c), fft(power(w, P - 2), zipWith(Fft::times, fft(w, xs), fft(w, ys))));
    }

    static List<Long> polynomial(long k) {
        return List.map(i -> i <= 1024 ? (i * i + k * i) % 1009 : 0L, List.range(1, 2048));
    }

    static long run(long n) {
        long total = 0;
        for (long k = 1; k <= n; k++) {
            for (List<Long> cs = multiply(2048, polynomial(k), polynomial(k + 7)); cs != null; cs = cs.tail) {
                total = (total * 31 + cs.head) % P;
            }
        }
        return total;
    }
}
