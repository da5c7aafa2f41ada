import java.util.function.ToLongFunction;

final class Taxicab {
    record Stream<A>(A head, Lazy<Stream<A>> rest) {}
    record Pair(long i, long j) {}

    static <A> Stream<A> merge(ToLongFunction<A> weight, Stream<A> xs, Stream<A> ys) {
        if (weight.applyAsLong(xs.head) <= weight.applyAsLong(ys.head)) {
            return new Stream<>(xs.head, new Lazy<>(() -> merge(weight, xs.rest.force(), ys)));
        }
        return new Stream<>(ys.head, new Lazy<>(() -> merge(weight, xs, ys.rest.force())));
    }

    static Stream<Pair> row(long i, long j) {
        return new Stream<>(new Pair(i, j), new Lazy<>(() -> row(i, j + 1)));
    }

    static Stream<Pair> pairs(ToLongFunction<Pair> weight, long i) {
        return new Stream<>(new Pair(i, i), new Lazy<>(() -> merge(weight, row(i, i + 1), pairs(weight, i + 1))));
    }

    static long cubes(Pair p) {
        return p.i * p.i * p.i + p.j * p.j * p.j;
    }

    static long run(long n) {
        long previous = 0, total = 0;
        for (Stream<Pair> s = pairs(Taxicab::cubes, 1); n > 0; s = s.rest.force()) {
            long w = cubes(s.head);
            if (w == previous) {
                n--;
                total += w;
            }
            previous = w;
        }
        return total;
    }
}
