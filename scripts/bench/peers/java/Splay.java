final class Splay {
    /** Null is the empty tree. */
    record Node(Node left, long key, Node right) {}
    record Halves(Node small, Node big) {}

    static Halves partition(long pivot, Node t) {
        if (t == null) return new Halves(null, null);
        Node a = t.left, b = t.right;
        if (t.key <= pivot) {
            if (b == null) return new Halves(t, null);
            if (b.key <= pivot) {
                Halves h = partition(pivot, b.right);
                return new Halves(new Node(new Node(a, t.key, b.left), b.key, h.small), h.big);
            }
            Halves h = partition(pivot, b.left);
            return new Halves(new Node(a, t.key, h.small), new Node(h.big, b.key, b.right));
        }
        if (a == null) return new Halves(null, t);
        if (a.key <= pivot) {
            Halves h = partition(pivot, a.right);
            return new Halves(new Node(a.left, a.key, h.small), new Node(h.big, t.key, b));
        }
        Halves h = partition(pivot, a.left);
        return new Halves(h.small, new Node(h.big, a.key, new Node(a.right, t.key, b)));
    }

    static Node insert(long x, Node t) {
        Halves h = partition(x, t);
        return new Node(h.small, x, h.big);
    }

    static long digest(long acc, Node t) {
        for (; t != null; t = t.right) acc = (digest(acc, t.left) * 31 + t.key) % 1000000007;
        return acc;
    }

    static long round(long total, long seed) {
        Node tree = null;
        for (int i = 0; i < 5000; i++) {
            seed = seed * 48271 % 2147483647;
            tree = insert(seed % 100000, tree);
        }
        return digest(total, tree);
    }

    static long run(long n) {
        return List.fold(Splay::round, 0L, List.range(1, n));
    }
}
