object Fringe {
    /** Null is the empty sequence. */
    private class Seq<A>(val head: A, val rest: Lazy<Seq<A>?>)

    private fun <A> delay(thunk: () -> A): Lazy<A> = lazy(LazyThreadSafetyMode.NONE, thunk)

    private fun <A> leaves(t: Tree<A>, rest: Lazy<Seq<A>?>): Seq<A> = when (t) {
        is Leaf -> Seq(t.value, rest)
        is Node -> leaves(t.left, delay { leaves(t.right, rest) })
    }

    private fun <A> fringe(t: Tree<A>): Seq<A> = leaves(t, delay { null })

    private tailrec fun <A> same(xs: Seq<A>?, ys: Seq<A>?): Boolean = when {
        xs == null || ys == null -> xs === ys
        xs.head != ys.head -> false
        else -> same(xs.rest.value, ys.rest.value)
    }

    private fun build(shape: Long, odd: Long, low: Long, high: Long): Tree<Long> {
        if (low == high) return Leaf(if (low == odd) 0L else low)
        val middle = low + (shape * 7919 + low * 31 + high) % (high - low)
        return Node(build(shape, odd, low, middle), build(shape, odd, middle + 1, high))
    }

    fun run(n: Long): Long {
        var total = 0L
        for (k in 1..n) {
            val trees = range(1, 10).map { i -> build(k + i, if ((k + i) % 3 == 0L) i * 150 else 0, 1, 2000) }
            trees.forEach { a -> trees.forEach { b -> if (same(fringe(a), fringe(b))) total += k } }
        }
        return total
    }
}
