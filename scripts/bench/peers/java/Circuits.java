import java.util.function.BiFunction;
import java.util.function.Function;

final class Circuits {
    interface Circuit<A, B> {
        Step<A, B> step(A x);
    }

    record Step<A, B>(B output, Circuit<A, B> next) {}

    static <A, B> Circuit<A, B> lift(Function<A, B> f) {
        return new Circuit<>() {
            @Override
            public Step<A, B> step(A x) {
                return new Step<>(f.apply(x), this);
            }
        };
    }

    static <A, B, C> Circuit<A, C> chain(Circuit<A, B> first, Circuit<B, C> second) {
        return x -> {
            Step<A, B> y = first.step(x);
            Step<B, C> z = second.step(y.output);
            return new Step<>(z.output, chain(y.next, z.next));
        };
    }

    static <A, B, C, D> Circuit<A, D> combine(BiFunction<B, C, D> f, Circuit<A, B> left, Circuit<A, C> right) {
        return x -> {
            Step<A, B> a = left.step(x);
            Step<A, C> b = right.step(x);
            return new Step<>(f.apply(a.output, b.output), combine(f, a.next, b.next));
        };
    }

    static <A> Circuit<A, A> register(A held) {
        return x -> new Step<>(held, register(x));
    }

    static <A, S> Circuit<A, S> accumulate(BiFunction<S, A, S> f, S state) {
        return x -> {
            S next = f.apply(state, x);
            return new Step<>(next, accumulate(f, next));
        };
    }

    static Circuit<Long, Long> taps(long[] weights, int from) {
        if (from == weights.length) return lift(x -> 0L);
        long w = weights[from];
        return combine(Long::sum, lift((Long x) -> w * x), chain(register(0L), taps(weights, from + 1)));
    }

    static long run(long n) {
        Circuit<Long, Long> seeds = accumulate((seed, tick) -> (seed * 48271 + tick) % 2147483647, 1L);
        Circuit<Long, Long> noise = chain(seeds, lift(x -> x % 201 - 100));
        Circuit<Boolean, Boolean> rising = combine((now, before) -> now && !before, lift((Boolean x) -> x), register(false));
        Circuit<Boolean, Long> counter = accumulate((count, pulse) -> pulse ? count + 1 : count, 0L);
        Circuit<Long, Long> crossings = chain(lift(x -> x > 0), chain(rising, counter));
        Circuit<Long, Long> envelope = accumulate((level, x) -> Math.max(Math.abs(x), level * 15 / 16), 0L);
        Circuit<Long, Long> smooth = taps(new long[] {1, 4, 6, 4, 1}, 0);
        Circuit<Long, Long> circuit = chain(noise, chain(smooth, combine(Long::sum, crossings, envelope)));
        long check = 0;
        for (long tick = 1; tick <= n; tick++) {
            Step<Long, Long> step = circuit.step(tick);
            check = (check * 31 + step.output) % 1000000007;
            circuit = step.next;
        }
        return check;
    }
}
