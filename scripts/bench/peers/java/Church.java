import java.util.function.UnaryOperator;

final class Church {
    interface Numeral<A> {
        A apply(UnaryOperator<A> f, A x);
    }

    static <A> Numeral<A> zero() {
        return (f, x) -> x;
    }

    static <A> Numeral<A> next(Numeral<A> n) {
        return (f, x) -> f.apply(n.apply(f, x));
    }

    static <A> Numeral<A> add(Numeral<A> m, Numeral<A> n) {
        return (f, x) -> m.apply(f, n.apply(f, x));
    }

    static <A> Numeral<A> mul(Numeral<A> m, Numeral<A> n) {
        return (f, x) -> m.apply(y -> n.apply(f, y), x);
    }

    static <A> Numeral<A> church(long k) {
        return k == 0 ? zero() : next(church(k - 1));
    }

    static long run(long n) {
        Numeral<Long> c = church(n);
        return add(mul(c, mul(c, c)), c).apply(x -> (x * 5 + 1) % 1000003, 0L);
    }
}
