import java.util.function.BiFunction;
import java.util.function.Function;

final class LookSay {
    /** Null is the end of a stream. */
    record Stream<A>(A head, Lazy<Stream<A>> rest) {}

    record Run<A>(long count, A value) {}

    static <A> Stream<A> prepend(List<A> xs, Lazy<Stream<A>> rest) {
        return xs == null ? rest.force() : new Stream<>(xs.head, new Lazy<>(() -> prepend(xs.tail, rest)));
    }

    static <A, B> Stream<B> concatMap(Function<A, List<B>> f, Stream<A> stream) {
        if (stream == null) return null;
        return prepend(f.apply(stream.head), new Lazy<>(() -> concatMap(f, stream.rest.force())));
    }

    static <A> Stream<Run<A>> runs(Stream<A> stream) {
        if (stream == null) return null;
        A x = stream.head;
        long count = 0;
        for (; stream != null && x.equals(stream.head); stream = stream.rest.force()) count++;
        Stream<A> after = stream;
        return new Stream<>(new Run<>(count, x), new Lazy<>(() -> runs(after)));
    }

    static <A, B> B fold(BiFunction<B, A, B> f, B acc, Stream<A> stream) {
        for (; stream != null; stream = stream.rest.force()) acc = f.apply(acc, stream.head);
        return acc;
    }

    static Stream<Long> say(Stream<Long> stream) {
        return concatMap(run -> new List<>(run.count, new List<>(run.value, null)), runs(stream));
    }

    static Stream<Long> term(int index, Stream<Long> stream) {
        for (; index > 0; index--) stream = say(stream);
        return stream;
    }

    static long round(long seed) {
        return fold((total, digit) -> (total * 10 + digit) % 1000000007, 0L,
                term(30, new Stream<>(seed % 10, new Lazy<>(() -> null))));
    }

    static long run(long n) {
        return List.fold((a, seed) -> a + round(seed), 0L, List.range(1, n));
    }
}
