object KMeans {
    data class Point(val x: Long, val y: Long, val z: Long) {
        operator fun plus(p: Point) = Point(x + p.x, y + p.y, z + p.z)

        fun distance(p: Point) = (x - p.x) * (x - p.x) + (y - p.y) * (y - p.y) + (z - p.z) * (z - p.z)
    }

    class Labelled(val label: Long, val point: Point)

    fun scatter(count: Int, start: Long): Cons<Point>? {
        val result = Builder<Point>()
        var seed = start
        repeat(count) {
            result.add(Point(seed % 1000, seed / 1000 % 1000, seed / 1000000 % 1000))
            seed = seed * 48271 % 2147483647
        }
        return result.before(null)
    }

    fun nearest(centres: Cons<Point>?, p: Point): Long {
        var best = 0L
        var least = 1000000000L
        var i = 0L
        centres.forEach { centre ->
            val d = centre.distance(p)
            if (d < least) {
                best = i
                least = d
            }
            i++
        }
        return best
    }

    fun mean(points: Cons<Point>?): Point {
        val (x, y, z) = points.fold(Point(0, 0, 0)) { a, p -> a + p }
        val count = maxOf(1L, points.length())
        return Point(x / count, y / count, z / count)
    }

    fun improve(points: Cons<Point>?, centres: Cons<Point>?): Cons<Point>? {
        val labelled = points.map { Labelled(nearest(centres, it), it) }
        return range(0, centres.length() - 1).map { i -> mean(labelled.filter { it.label == i }.map { it.point }) }
    }

    tailrec fun same(xs: Cons<Point>?, ys: Cons<Point>?): Boolean =
        if (xs == null || ys == null) xs === ys else if (xs.head != ys.head) false else same(xs.tail, ys.tail)

    tailrec fun settle(limit: Long, points: Cons<Point>?, centres: Cons<Point>?): Cons<Point>? {
        val next = improve(points, centres)
        return if (limit == 0L || same(next, centres)) next else settle(limit - 1, points, next)
    }

    fun run(n: Long): Long {
        var check = 0L
        for (seed in 1..n) {
            val points = scatter(1000, seed)
            settle(30, points, points.take(8)).forEach { (x, y, z) -> check = (check * 31 + x + 2 * y + 3 * z) % 1000000007 }
        }
        return check
    }
}
