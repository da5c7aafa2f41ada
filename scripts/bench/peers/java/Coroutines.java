import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;

final class Coroutines {
    /** A stage; null has stopped. */
    sealed interface Pipe {}
    record Yield(long value, Supplier<Pipe> resume) implements Pipe {}
    record Await(LongFunction<Pipe> receive) implements Pipe {}

    static Pipe count(long i, long n) {
        return i > n ? null : new Yield(i, () -> count(i + 1, n));
    }

    static Pipe mapping(LongUnaryOperator f) {
        return new Await(x -> new Yield(f.applyAsLong(x), () -> mapping(f)));
    }

    static Pipe keeping(LongPredicate p) {
        return new Await(x -> p.test(x) ? new Yield(x, () -> keeping(p)) : keeping(p));
    }

    static Pipe running(long total) {
        return new Await(x -> {
            long next = (total + x) % 1000003;
            return new Yield(next, () -> running(next));
        });
    }

    static Pipe connect(Pipe up, Pipe down) {
        while (down instanceof Await waiting) {
            if (up instanceof Yield y) {
                up = y.resume.get();
                down = waiting.receive.apply(y.value);
            } else if (up instanceof Await more) return new Await(x -> connect(more.receive.apply(x), waiting));
            else return null;
        }
        Pipe source = up;
        return down instanceof Yield y ? new Yield(y.value, () -> connect(source, y.resume.get())) : null;
    }

    static long run(long n) {
        Pipe front = connect(mapping(x -> x * 7 + 3), keeping(x -> x % 5 != 0));
        Pipe back = connect(running(0), keeping(x -> x % 2 == 0));
        Pipe pipe = connect(count(1, n), connect(front, back));
        long check = 0;
        while (pipe instanceof Yield y) {
            check = (check * 31 + y.value) % 1000000007;
            pipe = y.resume.get();
        }
        return check;
    }
}
