import java.util.function.ToLongFunction;

final class QuickHull {
    record Point(long x, long y) {}

    static long cross(Point a, Point b, Point p) {
        return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
    }

    static <A> A maximumBy(ToLongFunction<A> score, List<A> xs) {
        A best = xs.head;
        for (xs = xs.tail; xs != null; xs = xs.tail) {
            if (score.applyAsLong(xs.head) > score.applyAsLong(best)) best = xs.head;
        }
        return best;
    }

    static List<Point> chain(Point a, Point b, List<Point> points, List<Point> hull) {
        List<Point> outside = List.filter(p -> cross(a, b, p) > 0, points);
        if (outside == null) return new List<>(a, hull);
        Point far = maximumBy(p -> cross(a, b, p), outside);
        return chain(a, far, outside, chain(far, b, outside, hull));
    }

    static List<Point> convexHull(List<Point> points) {
        if (points == null) return null;
        Point left = maximumBy(p -> -p.x, points), right = maximumBy(Point::x, points);
        return chain(left, right, points, chain(right, left, points, null));
    }

    static long doubleArea(List<Point> corners) {
        if (corners == null) return 0;
        long area = 0;
        for (List<Point> rest = corners.tail; rest != null && rest.tail != null; rest = rest.tail) {
            area += cross(corners.head, rest.tail.head, rest.head);
        }
        return area;
    }

    static long random(long seed) {
        return seed * 48271 % 2147483647;
    }

    static List<Point> scatter(int count, long seed) {
        List<Point> points = null;
        while (count > 0) {
            long s = random(seed);
            seed = random(s);
            long x = s % 20001 - 10000, y = seed % 20001 - 10000;
            if (x * x + y * y > 100000000) continue;
            points = new List<>(new Point(x, y), points);
            count--;
        }
        return points;
    }

    static long run(long n) {
        long total = 0;
        for (long k = 1; k <= n; k++) total += doubleArea(convexHull(scatter(5000, k)));
        return total;
    }
}
