final class KMeans {
    record Point(long x, long y, long z) {
        Point plus(Point p) {
            return new Point(x + p.x, y + p.y, z + p.z);
        }

        long distance(Point p) {
            return (x - p.x) * (x - p.x) + (y - p.y) * (y - p.y) + (z - p.z) * (z - p.z);
        }
    }

    record Labelled(long label, Point point) {}

    static List<Point> scatter(long count, long seed) {
        List.Builder<Point> result = new List.Builder<>();
        for (; count != 0; count--, seed = seed * 48271 % 2147483647) {
            result.add(new Point(seed % 1000, seed / 1000 % 1000, seed / 1000000 % 1000));
        }
        return result.before(null);
    }

    static long nearest(List<Point> centres, Point p) {
        long best = 0, least = 1000000000;
        for (long i = 0; centres != null; centres = centres.tail, i++) {
            long d = centres.head.distance(p);
            if (d < least) {
                best = i;
                least = d;
            }
        }
        return best;
    }

    static Point mean(List<Point> points) {
        Point total = List.fold(Point::plus, new Point(0, 0, 0), points);
        long count = Math.max(1, List.length(points));
        return new Point(total.x / count, total.y / count, total.z / count);
    }

    static List<Point> improve(List<Point> points, List<Point> centres) {
        List<Labelled> labelled = List.map(p -> new Labelled(nearest(centres, p), p), points);
        return List.map(
            i -> mean(List.map(Labelled::point, List.filter(l -> l.label == i, labelled))),
            List.range(0, List.length(centres) - 1));
    }

    static boolean same(List<Point> xs, List<Point> ys) {
        for (; xs != null && ys != null; xs = xs.tail, ys = ys.tail) {
            Point a = xs.head, b = ys.head;
            if (a.x != b.x || a.y != b.y || a.z != b.z) return false;
        }
        return xs == ys;
    }

    static List<Point> settle(long limit, List<Point> points, List<Point> centres) {
        for (; ; limit--) {
            List<Point> next = improve(points, centres);
            if (limit == 0 || same(next, centres)) return next;
            centres = next;
        }
    }

    static long run(long n) {
        long check = 0;
        for (long seed = 1; seed <= n; seed++) {
            List<Point> points = scatter(1000, seed);
            for (List<Point> c = settle(30, points, List.take(8, points)); c != null; c = c.tail) {
                check = (check * 31 + c.head.x + 2 * c.head.y + 3 * c.head.z) % 1000000007;
            }
        }
        return check;
    }
}
