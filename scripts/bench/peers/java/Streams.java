import java.util.function.Predicate;

final class Streams {
    record Stream<A>(A head, Lazy<Stream<A>> rest) {}

    static Stream<Long> from(long n) {
        return new Stream<>(n, new Lazy<>(() -> from(n + 1)));
    }

    static <A> Stream<A> keep(Predicate<A> p, Stream<A> s) {
        while (!p.test(s.head)) s = s.rest.force();
        Lazy<Stream<A>> rest = s.rest;
        return new Stream<>(s.head, new Lazy<>(() -> keep(p, rest.force())));
    }

    static Stream<Long> sieve(Stream<Long> s) {
        long p = s.head;
        Lazy<Stream<Long>> rest = s.rest;
        return new Stream<>(s.head, new Lazy<>(() -> sieve(keep(x -> x % p != 0, rest.force()))));
    }

    static <A> A nth(long n, Stream<A> s) {
        for (; n != 0; n--) s = s.rest.force();
        return s.head;
    }

    static long run(long n) {
        return nth(n, sieve(from(2)));
    }
}
