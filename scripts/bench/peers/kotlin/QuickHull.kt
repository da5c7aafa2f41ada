object QuickHull {
    private class Point(val x: Long, val y: Long)

    private fun cross(a: Point, b: Point, p: Point) = (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x)

    private inline fun <A> Cons<A>.maximumBy(score: (A) -> Long): A =
        tail.fold(head) { best, p -> if (score(p) > score(best)) p else best }

    private fun chain(a: Point, b: Point, points: Cons<Point>, hull: Cons<Point>?): Cons<Point> {
        val outside = points.filter { cross(a, b, it) > 0 } ?: return Cons(a, hull)
        val far = outside.maximumBy { cross(a, b, it) }
        return chain(a, far, outside, chain(far, b, outside, hull))
    }

    private fun convexHull(points: Cons<Point>?): Cons<Point>? {
        if (points == null) return null
        val left = points.maximumBy { -it.x }
        val right = points.maximumBy { it.x }
        return chain(left, right, points, chain(right, left, points, null))
    }

    private fun fan(origin: Point, corners: Cons<Point>?): Long {
        val rest = corners?.tail ?: return 0
        return cross(origin, rest.head, corners.head) + fan(origin, rest)
    }

    private fun doubleArea(corners: Cons<Point>?) = if (corners == null) 0L else fan(corners.head, corners.tail)

    private fun random(seed: Long) = seed * 48271 % 2147483647

    private tailrec fun scatter(count: Int, seed: Long, points: Cons<Point>?): Cons<Point>? {
        if (count == 0) return points
        val s = random(seed)
        val t = random(s)
        val x = s % 20001 - 10000
        val y = t % 20001 - 10000
        return if (x * x + y * y <= 100000000) scatter(count - 1, t, Cons(Point(x, y), points))
        else scatter(count, t, points)
    }

    fun run(n: Long): Long {
        var total = 0L
        for (k in 1..n) total += doubleArea(convexHull(scatter(5000, k, null)))
        return total
    }
}
