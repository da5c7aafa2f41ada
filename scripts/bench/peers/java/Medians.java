import java.util.function.BiPredicate;

final class Medians {
    /** A pairing heap; null is the empty heap. */
    record Heap<A>(A top, List<Heap<A>> children) {}

    static final BiPredicate<Long, Long> SMALLER = (a, b) -> a <= b, LARGER = (a, b) -> a >= b;

    static <A> Heap<A> merge(BiPredicate<A, A> before, Heap<A> a, Heap<A> b) {
        if (a == null) return b;
        if (b == null) return a;
        return before.test(a.top, b.top)
            ? new Heap<>(a.top, new List<>(b, a.children))
            : new Heap<>(b.top, new List<>(a, b.children));
    }

    static <A> Heap<A> insert(BiPredicate<A, A> before, A x, Heap<A> heap) {
        return merge(before, new Heap<>(x, null), heap);
    }

    static <A> Heap<A> mergePairs(BiPredicate<A, A> before, List<Heap<A>> heaps) {
        if (heaps == null) return null;
        if (heaps.tail == null) return heaps.head;
        return merge(before, merge(before, heaps.head, heaps.tail.head), mergePairs(before, heaps.tail.tail));
    }

    static long medians(long seed) {
        Heap<Long> low = null, high = null;
        long total = 0;
        for (int i = 0; i < 5000; i++) {
            seed = seed * 48271 % 2147483647;
            if (i % 2 == 0) {
                Heap<Long> grown = insert(SMALLER, seed, high);
                high = mergePairs(SMALLER, grown.children);
                low = insert(LARGER, grown.top, low);
            } else {
                Heap<Long> grown = insert(LARGER, seed, low);
                low = mergePairs(LARGER, grown.children);
                high = insert(SMALLER, grown.top, high);
            }
            total += low.top;
        }
        return total;
    }

    static long run(long n) {
        long check = 0;
        for (long k = 1; k <= n; k++) check = (check + medians(k)) % 1000000007;
        return check;
    }
}
