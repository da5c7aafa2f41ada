final class Fringe {
    /** Null is the empty sequence. */
    record Seq<A>(A head, Lazy<Seq<A>> rest) {}

    static <A> Seq<A> leaves(Tree<A> t, Lazy<Seq<A>> rest) {
        if (t instanceof Tree.Node<A> node) return leaves(node.left(), new Lazy<>(() -> leaves(node.right(), rest)));
        return new Seq<>(((Tree.Leaf<A>) t).value(), rest);
    }

    static <A> Seq<A> fringe(Tree<A> t) {
        return leaves(t, new Lazy<>(() -> null));
    }

    static <A> boolean same(Seq<A> xs, Seq<A> ys) {
        for (; xs != null && ys != null; xs = xs.rest.force(), ys = ys.rest.force()) {
            if (!xs.head.equals(ys.head)) return false;
        }
        return xs == ys;
    }

    static Tree<Long> build(long shape, long odd, long low, long high) {
        if (low == high) return new Tree.Leaf<>(low == odd ? 0 : low);
        long middle = low + (shape * 7919 + low * 31 + high) % (high - low);
        return new Tree.Node<>(build(shape, odd, low, middle), build(shape, odd, middle + 1, high));
    }

    static List<Tree<Long>> forest(long k) {
        return List.map(i -> build(k + i, (k + i) % 3 == 0 ? i * 150 : 0, 1, 2000), List.range(1, 10));
    }

    static long run(long n) {
        long total = 0;
        for (long k = 1; k <= n; k++) {
            List<Tree<Long>> trees = forest(k);
            for (var a = trees; a != null; a = a.tail) {
                for (var b = trees; b != null; b = b.tail) {
                    if (same(fringe(a.head), fringe(b.head))) total += k;
                }
            }
        }
        return total;
    }
}
