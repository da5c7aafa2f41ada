import java.util.function.BiFunction;

final class Braun {
    /** Null is the empty array. */
    record Node<A>(A value, Node<A> odd, Node<A> even) {}

    static <A> Node<A> push(A x, Node<A> t) {
        return t == null ? new Node<>(x, null, null) : new Node<>(x, push(t.value, t.even), t.odd);
    }

    static <A> Node<A> interleave(Node<A> odd, Node<A> even) {
        return odd == null ? null : new Node<>(odd.value, even, interleave(odd.odd, odd.even));
    }

    static <A> A get(long i, Node<A> t) {
        while (i != 0) {
            if (i % 2 == 1) {
                t = t.odd;
                i = i / 2;
            } else {
                t = t.even;
                i = i / 2 - 1;
            }
        }
        return t.value;
    }

    static <A> Node<A> set(long i, A y, Node<A> t) {
        if (i == 0) return new Node<>(y, t.odd, t.even);
        if (i % 2 == 1) return new Node<>(t.value, set(i / 2, y, t.odd), t.even);
        return new Node<>(t.value, t.odd, set(i / 2 - 1, y, t.even));
    }

    static <A> Node<A> swap(long i, long j, Node<A> t) {
        return set(i, get(j, t), set(j, get(i, t), t));
    }

    static <A, B> B drain(BiFunction<B, A, B> f, B acc, Node<A> t) {
        for (; t != null; t = interleave(t.odd, t.even)) acc = f.apply(acc, t.value);
        return acc;
    }

    static Node<Long> shuffled(long size, long seed) {
        Node<Long> array = null;
        for (long x = 1; x <= size; x++) array = push(x, array);
        for (long i = 1; i < size; i++) {
            seed = seed * 48271 % 2147483647;
            array = swap(i, seed % (i + 1), array);
        }
        return array;
    }

    static long run(long n) {
        long check = 0;
        for (long seed = 1; seed <= n; seed++) {
            check = drain((a, x) -> (a * 31 + x) % 1000000007, check, shuffled(2000, seed));
        }
        return check;
    }
}
