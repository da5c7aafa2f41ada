object RepMin {
    class Visited(val tree: Tree<Lazy<Long>>, val least: Long)

    fun <A> delay(thunk: () -> A): Lazy<A> = lazy(LazyThreadSafetyMode.NONE, thunk)

    fun visit(least: Lazy<Long>, t: Tree<Long>): Visited = when (t) {
        is Leaf -> {
            val x = t.value
            Visited(Leaf(delay { x - least.value }), x)
        }
        is Node -> {
            val l = visit(least, t.left)
            val r = visit(least, t.right)
            Visited(Node(l.tree, r.tree), minOf(l.least, r.least))
        }
    }

    fun level(t: Tree<Long>): Tree<Lazy<Long>> {
        lateinit var result: Visited
        result = visit(delay { result.least }, t)
        return result.tree
    }

    fun next(seed: Long): Long = seed * 48271 % 2147483647

    fun grow(size: Long, seed: Long): Tree<Long> {
        if (size == 1L) return Leaf(seed % 1000000)
        val k = 1 + seed % (size - 1)
        return Node(grow(k, next(seed + 1)), grow(size - k, next(3 * seed + 2)))
    }

    fun total(t: Tree<Lazy<Long>>): Long = when (t) {
        is Leaf -> t.value.value
        is Node -> total(t.left) + total(t.right)
    }

    fun run(n: Long): Long {
        var check = 0L
        for (k in 1..n) check = (check + total(level(grow(2000, next(k))))) % 1000000007
        return check
    }
}
