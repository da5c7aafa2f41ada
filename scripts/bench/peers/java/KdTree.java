final class KdTree {
    record Point(long x, long y) {}

    /** Null is the empty tree. */
    record Split(Split low, Point here, Split high) {}

    static long offset(boolean vertical, Point a, Point b) {
        return vertical ? a.x - b.x : a.y - b.y;
    }

    static long square(long n) {
        return n * n;
    }

    static long distance(Point a, Point b) {
        return square(a.x - b.x) + square(a.y - b.y);
    }

    static Split insert(boolean vertical, Point point, Split tree) {
        if (tree == null) return new Split(null, point, null);
        return offset(vertical, point, tree.here) < 0
                ? new Split(insert(!vertical, point, tree.low), tree.here, tree.high)
                : new Split(tree.low, tree.here, insert(!vertical, point, tree.high));
    }

    static long nearest(boolean vertical, Point target, long best, Split tree) {
        if (tree == null) return best;
        long gap = offset(vertical, target, tree.here);
        best = nearest(!vertical, target, Math.min(best, distance(target, tree.here)), gap < 0 ? tree.low : tree.high);
        return square(gap) < best ? nearest(!vertical, target, best, gap < 0 ? tree.high : tree.low) : best;
    }

    static long next(long seed) {
        return seed * 48271 % 2147483647;
    }

    static List<Point> points(int count, long seed) {
        List.Builder<Point> points = new List.Builder<>();
        for (; count > 0; count--, seed = next(next(seed))) points.add(new Point(seed % 1000000, next(seed) % 1000000));
        return points.before(null);
    }

    static long round(long seed) {
        Split tree = List.fold((built, point) -> insert(true, point, built), null, points(5000, seed));
        List<Point> targets = points(5000, seed + 1000003);
        return List.fold((a, target) -> a + nearest(true, target, 2000000000000L, tree), 0L, targets);
    }

    static long run(long n) {
        return List.fold((a, seed) -> a + round(seed), 0L, List.range(1, n));
    }
}
