import java.util.function.BiFunction;
import java.util.function.Function;

final class Hamming {
    record Stream<A>(A head, Lazy<Stream<A>> rest) {}

    static <A, B> Stream<B> map(Function<A, B> f, Stream<A> s) {
        Lazy<Stream<A>> rest = s.rest;
        return new Stream<>(f.apply(s.head), new Lazy<>(() -> map(f, rest.force())));
    }

    static Stream<Long> merge(Stream<Long> xs, Stream<Long> ys) {
        long x = xs.head, y = ys.head;
        if (x < y) return new Stream<>(xs.head, new Lazy<>(() -> merge(xs.rest.force(), ys)));
        if (y < x) return new Stream<>(ys.head, new Lazy<>(() -> merge(xs, ys.rest.force())));
        return new Stream<>(xs.head, new Lazy<>(() -> merge(xs.rest.force(), ys.rest.force())));
    }

    static <A, B> B foldFirst(long count, BiFunction<B, A, B> f, B acc, Stream<A> s) {
        for (; count != 0; count--, s = s.rest.force()) acc = f.apply(acc, s.head);
        return acc;
    }

    static Stream<Long> scale(long k, Stream<Long> s) {
        return map(x -> x * k, s);
    }

    private final Stream<Long> numbers;

    private Hamming(long first) {
        numbers = new Stream<>(first, new Lazy<>(this::multiples));
    }

    private Stream<Long> multiples() {
        return merge(scale(2, numbers), merge(scale(3, numbers), scale(5, numbers)));
    }

    static long run(long n) {
        long total = 0;
        for (long first = 1; first <= n; first++) {
            total = foldFirst(3000, (a, x) -> (a + x) % 1000000007, total, new Hamming(first).numbers);
        }
        return total;
    }
}
