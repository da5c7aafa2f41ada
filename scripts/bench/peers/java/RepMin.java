final class RepMin {
    record Visited(Tree<Lazy<Long>> tree, long least) {}

    static Visited visit(Lazy<Long> least, Tree<Long> t) {
        if (t instanceof Tree.Node<Long> fork) {
            Visited l = visit(least, fork.left()), r = visit(least, fork.right());
            return new Visited(new Tree.Node<>(l.tree, r.tree), Math.min(l.least, r.least));
        }
        long x = ((Tree.Leaf<Long>) t).value();
        return new Visited(new Tree.Leaf<>(new Lazy<>(() -> x - least.force())), x);
    }

    static Tree<Lazy<Long>> level(Tree<Long> t) {
        Visited[] result = new Visited[1];
        result[0] = visit(new Lazy<>(() -> result[0].least), t);
        return result[0].tree;
    }

    static long next(long seed) {
        return seed * 48271 % 2147483647;
    }

    static Tree<Long> grow(long size, long seed) {
        if (size == 1) return new Tree.Leaf<>(seed % 1000000);
        long k = 1 + seed % (size - 1);
        return new Tree.Node<>(grow(k, next(seed + 1)), grow(size - k, next(3 * seed + 2)));
    }

    static long total(Tree<Lazy<Long>> t) {
        if (t instanceof Tree.Node<Lazy<Long>> fork) return total(fork.left()) + total(fork.right());
        return ((Tree.Leaf<Lazy<Long>>) t).value().force();
    }

    static long run(long n) {
        long check = 0;
        for (long k = 1; k <= n; k++) check = (check + total(level(grow(2000, next(k))))) % 1000000007;
        return check;
    }
}
