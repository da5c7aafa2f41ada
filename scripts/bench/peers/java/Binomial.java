final class Binomial {
    record Tree(int rank, long root, List<Tree> children) {}
    record Removal(Tree least, List<Tree> others) {}

    static Tree link(Tree s, Tree t) {
        if (s.root <= t.root) return new Tree(s.rank + 1, s.root, new List<>(t, s.children));
        return new Tree(s.rank + 1, t.root, new List<>(s, t.children));
    }

    static List<Tree> carry(Tree t, List<Tree> heap) {
        for (; heap != null && t.rank >= heap.head.rank; heap = heap.tail) t = link(t, heap.head);
        return new List<>(t, heap);
    }

    static List<Tree> merge(List<Tree> g, List<Tree> h) {
        if (g == null) return h;
        if (h == null) return g;
        if (g.head.rank < h.head.rank) return new List<>(g.head, merge(g.tail, h));
        if (h.head.rank < g.head.rank) return new List<>(h.head, merge(g, h.tail));
        return carry(link(g.head, h.head), merge(g.tail, h.tail));
    }

    static Removal removeLeast(List<Tree> heap) {
        if (heap.tail == null) return new Removal(heap.head, null);
        Removal r = removeLeast(heap.tail);
        if (heap.head.root <= r.least.root) return new Removal(heap.head, heap.tail);
        return new Removal(r.least, new List<>(heap.head, r.others));
    }

    static long drain(long acc, List<Tree> heap) {
        while (heap != null) {
            Removal r = removeLeast(heap);
            acc = (acc * 31 + r.least.root) % 1000000007;
            heap = merge(List.reverse(r.least.children), r.others);
        }
        return acc;
    }

    static List<Tree> fill(int count, long seed) {
        List<Tree> heap = null;
        for (; count > 0; count--, seed = seed * 48271 % 2147483647) heap = carry(new Tree(0, seed, null), heap);
        return heap;
    }

    static long run(long n) {
        return List.fold((total, k) -> drain(total, fill(2000, k)), 0L, List.range(1, n));
    }
}
