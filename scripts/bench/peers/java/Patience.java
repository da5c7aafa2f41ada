final class Patience {
    static List<List<Long>> deal(Long x, List<Long> below, List<List<Long>> piles) {
        if (piles == null) return new List<>(new List<>(x, below), null);
        if (piles.head.head < x) return new List<>(piles.head, deal(x, piles.head, piles.tail));
        return new List<>(new List<>(x, below), piles.tail);
    }

    static List<Long> longest(List<Long> xs) {
        List<List<Long>> piles = null;
        for (; xs != null; xs = xs.tail) piles = deal(xs.head, null, piles);
        return piles == null ? null : List.reverse(List.reverse(piles).head);
    }

    static List<Long> sample(long seed, int size) {
        return size == 0 ? null : new List<>(seed % 10007, sample(seed * 48271 % 2147483647, size - 1));
    }

    static long run(long n) {
        long total = 0;
        for (long k = 1; k <= n; k++) {
            total = List.fold((a, x) -> (a * 31 + x) % 1000000007, total, longest(sample(k, 1000)));
        }
        return total;
    }
}
