@file:Suppress("NON_TAIL_RECURSIVE_CALL")

object KdTree {
    private class Point(val x: Long, val y: Long)

    /** Null is the empty tree. */
    private class Split(val low: Split?, val here: Point, val high: Split?)

    private fun offset(vertical: Boolean, a: Point, b: Point): Long = if (vertical) a.x - b.x else a.y - b.y

    private fun square(n: Long): Long = n * n

    private fun distance(a: Point, b: Point): Long = square(a.x - b.x) + square(a.y - b.y)

    private fun insert(vertical: Boolean, point: Point, tree: Split?): Split = when {
        tree == null -> Split(null, point, null)
        offset(vertical, point, tree.here) < 0 -> Split(insert(!vertical, point, tree.low), tree.here, tree.high)
        else -> Split(tree.low, tree.here, insert(!vertical, point, tree.high))
    }

    private tailrec fun nearest(vertical: Boolean, target: Point, best: Long, tree: Split?): Long {
        if (tree == null) return best
        val gap = offset(vertical, target, tree.here)
        val near = if (gap < 0) tree.low else tree.high
        val far = if (gap < 0) tree.high else tree.low
        val found = nearest(!vertical, target, minOf(best, distance(target, tree.here)), near)
        return if (square(gap) < found) nearest(!vertical, target, found, far) else found
    }

    private fun next(seed: Long): Long = seed * 48271 % 2147483647

    private fun points(count: Int, first: Long): Cons<Point>? {
        val points = Builder<Point>()
        var seed = first
        repeat(count) {
            points.add(Point(seed % 1000000, next(seed) % 1000000))
            seed = next(next(seed))
        }
        return points.before(null)
    }

    private fun round(seed: Long): Long {
        val tree = points(5000, seed).fold<Point, Split?>(null) { built, point -> insert(true, point, built) }
        return points(5000, seed + 1000003).fold(0L) { a, target -> a + nearest(true, target, 2000000000000, tree) }
    }

    fun run(n: Long): Long = range(1, n).fold(0L) { a, seed -> a + round(seed) }
}
