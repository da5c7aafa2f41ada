import java.util.function.Function;
import java.util.function.Predicate;

final class Properties {
    record Drawn<A>(A value, long seed) {}

    record Interval(long low, long high) {}

    interface Gen<A> {
        Drawn<A> draw(long seed);

        default <B> Gen<B> bind(Function<A, Gen<B>> f) {
            return seed -> {
                Drawn<A> first = draw(seed);
                return f.apply(first.value).draw(first.seed);
            };
        }

        default <B> Gen<B> map(Function<A, B> f) {
            return bind(x -> pure(f.apply(x)));
        }
    }

    static Gen<Long> choose(long low, long high) {
        return seed -> new Drawn<>(low + seed % (high - low + 1), seed * 48271 % 2147483647);
    }

    static <A> Gen<A> pure(A x) {
        return seed -> new Drawn<>(x, seed);
    }

    static <A> Gen<A> either(Gen<A> a, Gen<A> b) {
        return choose(0, 1).bind(coin -> coin == 0 ? a : b);
    }

    static <A> Gen<List<A>> vector(long count, Gen<A> g) {
        if (count == 0) return pure(null);
        return g.bind(x -> vector(count - 1, g).map(xs -> new List<>(x, xs)));
    }

    static <A> Gen<List<A>> listOf(Gen<A> g) {
        return choose(0, 12).bind(count -> vector(count, g));
    }

    static Gen<Interval> interval(long width) {
        return choose(0, 999).bind(low -> choose(1, width).map(w -> new Interval(low, low + w)));
    }

    static boolean disjoint(List<Interval> xs) {
        for (; xs != null; xs = xs.tail) {
            for (List<Interval> ys = xs.tail; ys != null; ys = ys.tail) {
                if (ys.head.high > xs.head.low && xs.head.high > ys.head.low) return false;
            }
        }
        return true;
    }

    static <A> long failures(long trials, Gen<A> g, Predicate<A> claim) {
        long seed = 1, count = 0;
        for (long i = 1; i <= trials; i++) {
            Drawn<A> drawn = g.draw(seed);
            seed = drawn.seed;
            if (!claim.test(drawn.value)) count++;
        }
        return count;
    }

    static long run(long n) {
        return failures(n, listOf(either(interval(10), interval(100))), Properties::disjoint);
    }
}
