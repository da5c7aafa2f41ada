final class Treaps {
    /** Null is the empty treap. */
    record Node<A>(long size, long rank, Node<A> left, A value, Node<A> right) {}

    record Halves<A>(Node<A> front, Node<A> back) {}

    static long size(Node<?> t) {
        return t == null ? 0 : t.size;
    }

    static <A> Node<A> node(long rank, Node<A> l, A x, Node<A> r) {
        return new Node<>(size(l) + 1 + size(r), rank, l, x, r);
    }

    static <A> Node<A> merge(Node<A> a, Node<A> b) {
        if (a == null) return b;
        if (b == null) return a;
        if (a.rank > b.rank) return node(a.rank, a.left, a.value, merge(a.right, b));
        return node(b.rank, merge(a, b.left), b.value, b.right);
    }

    static <A> Halves<A> cut(long k, Node<A> t) {
        if (t == null) return new Halves<>(null, null);
        if (k <= size(t.left)) {
            Halves<A> h = cut(k, t.left);
            return new Halves<>(h.front, node(t.rank, h.back, t.value, t.right));
        }
        Halves<A> h = cut(k - size(t.left) - 1, t.right);
        return new Halves<>(node(t.rank, t.left, t.value, h.front), h.back);
    }

    static long digest(long acc, Node<Long> t) {
        return t == null ? acc : digest((digest(acc, t.left) * 31 + t.value) % 1000000007, t.right);
    }

    static long run(long n) {
        long seed = 1;
        Node<Long> deck = null;
        for (long card = 1; card <= 1000; card++) {
            seed = seed * 48271 % 2147483647;
            deck = merge(deck, node(seed, null, card, null));
        }
        for (long i = 1; i <= n; i++) {
            seed = seed * 48271 % 2147483647;
            Halves<Long> upper = cut(seed % 500, deck);
            Halves<Long> lower = cut(seed / 500 % 500, upper.back);
            deck = merge(lower.front, merge(upper.front, lower.back));
        }
        return digest(0, deck);
    }
}
