final class Prim {
    record Town(long x, long y, long gap) {
        Town closer(Town joined) {
            long d = Math.abs(joined.x - x) + Math.abs(joined.y - y);
            return d < gap ? new Town(x, y, d) : this;
        }
    }

    static long span(List<Town> towns) {
        long cost = 0;
        while (towns != null) {
            Town best = towns.head;
            List<Town> others = null;
            for (List<Town> ts = towns.tail; ts != null; ts = ts.tail) {
                if (ts.head.gap < best.gap) {
                    others = new List<>(best, others);
                    best = ts.head;
                } else {
                    others = new List<>(ts.head, others);
                }
            }
            Town joined = best;
            cost += joined.gap;
            towns = List.map(t -> t.closer(joined), others);
        }
        return cost;
    }

    static List<Town> scatter(int count, long seed) {
        if (count == 0) return null;
        return new List<>(new Town(seed % 10000, seed / 10000 % 10000, 20000), scatter(count - 1, seed * 48271 % 2147483647));
    }

    static long run(long n) {
        long total = 0;
        for (long k = 1; k <= n; k++) total += span(new List<>(new Town(5000, 5000, 0), scatter(299, k)));
        return total;
    }
}
