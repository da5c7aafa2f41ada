import java.util.function.LongBinaryOperator;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;

final class Transducers {
    interface Stage {
        LongBinaryOperator before(LongBinaryOperator step);
    }

    static long reduce(LongBinaryOperator step, long acc, List<Long> xs) {
        for (; xs != null; xs = xs.tail) acc = step.applyAsLong(acc, xs.head);
        return acc;
    }

    static Stage mapping(LongUnaryOperator f) {
        return step -> (acc, x) -> step.applyAsLong(acc, f.applyAsLong(x));
    }

    static Stage keeping(LongPredicate p) {
        return step -> (acc, x) -> p.test(x) ? step.applyAsLong(acc, x) : acc;
    }

    static Stage expanding(LongFunction<List<Long>> f) {
        return step -> (acc, x) -> reduce(step, acc, f.apply(x));
    }

    static LongBinaryOperator deduplicating(LongBinaryOperator step) {
        return new LongBinaryOperator() {
            long last = -1;

            @Override
            public long applyAsLong(long acc, long x) {
                if (x == last) return acc;
                last = x;
                return step.applyAsLong(acc, x);
            }
        };
    }

    static LongBinaryOperator accumulating(LongBinaryOperator step) {
        return new LongBinaryOperator() {
            long total;

            @Override
            public long applyAsLong(long acc, long x) {
                total += x;
                return step.applyAsLong(acc, total);
            }
        };
    }

    static long transduce(Stage[] stages, LongBinaryOperator step, long start, List<Long> xs) {
        for (int i = stages.length - 1; i >= 0; i--) step = stages[i].before(step);
        return reduce(step, start, xs);
    }

    static Stage[] stages(long k) {
        return new Stage[] {
            mapping(x -> x * k % 1009),
            keeping(x -> x % 3 != 0),
            expanding(x -> new List<>(x / 100, new List<>(x / 10 % 10, new List<>(x % 10, null)))),
            Transducers::deduplicating,
            Transducers::accumulating,
            keeping(x -> x % 2 == 1),
        };
    }

    static long run(long n) {
        List<Long> input = List.range(1, 2000);
        long total = 0;
        for (long k = 1; k <= n; k++) total = transduce(stages(k), (a, x) -> (a * 31 + x) % 1000000007, total, input);
        return total;
    }
}
