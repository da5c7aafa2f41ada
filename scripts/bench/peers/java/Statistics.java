import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

final class Statistics {
    record Pair<S, T>(S first, T second) {}

    record Fold<S, A, B>(BiFunction<S, A, S> step, S start, Function<S, B> finish) {
        <C> Fold<S, C, B> over(Function<C, A> f) {
            return new Fold<>((s, x) -> step.apply(s, f.apply(x)), start, finish);
        }

        Fold<S, A, B> only(Predicate<A> p) {
            return new Fold<>((s, x) -> p.test(x) ? step.apply(s, x) : s, start, finish);
        }

        <T, C, D> Fold<Pair<S, T>, A, D> zip(Fold<T, A, C> other, BiFunction<B, C, D> f) {
            return new Fold<Pair<S, T>, A, D>(
                (p, x) -> new Pair<>(step.apply(p.first, x), other.step.apply(p.second, x)),
                new Pair<>(start, other.start),
                p -> f.apply(finish.apply(p.first), other.finish.apply(p.second)));
        }

        B run(List<A> xs) {
            return finish.apply(List.fold(step, start, xs));
        }
    }

    static Fold<Long, Long, Long> simple(BiFunction<Long, Long, Long> step, long start) {
        return new Fold<>(step, start, s -> s);
    }

    static List<Long> sample(long seed, int size) {
        return size == 0 ? null : new List<>(seed % 10007, sample(seed * 48271 % 2147483647, size - 1));
    }

    static long run(long n) {
        var total = simple(Long::sum, 0);
        var mean = total.zip(total.over((Long x) -> 1L), (Long s, Long count) -> s / Math.max(1, count));
        var variance = mean.over((Long x) -> x * x).zip(mean, (Long squares, Long m) -> squares - m * m);
        var spread = simple(Long::max, 0).zip(simple(Long::min, 10007), (Long high, Long low) -> high - low);
        var summary = variance.zip(spread.only(x -> x % 3 == 0), (Long a, Long b) -> a + b);
        return total.over((Long k) -> summary.run(sample(k, 1000))).run(List.range(1, n));
    }
}
