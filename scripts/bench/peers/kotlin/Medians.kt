object Medians {
    /** A pairing heap; null is the empty heap. */
    private class Heap<A>(val top: A, val children: Cons<Heap<A>>?)

    private val smaller = { a: Long, b: Long -> a <= b }
    private val larger = { a: Long, b: Long -> a >= b }

    private fun <A> merge(before: (A, A) -> Boolean, a: Heap<A>, b: Heap<A>?): Heap<A> = when {
        b == null -> a
        before(a.top, b.top) -> Heap(a.top, Cons(b, a.children))
        else -> Heap(b.top, Cons(a, b.children))
    }

    private fun <A> insert(before: (A, A) -> Boolean, x: A, heap: Heap<A>?) = merge(before, Heap(x, null), heap)

    private fun <A> mergePairs(before: (A, A) -> Boolean, heaps: Cons<Heap<A>>?): Heap<A>? {
        if (heaps == null) return null
        val rest = heaps.tail ?: return heaps.head
        return merge(before, merge(before, heaps.head, rest.head), mergePairs(before, rest.tail))
    }

    private fun medians(start: Long): Long {
        var low: Heap<Long>? = null
        var high: Heap<Long>? = null
        var seed = start
        var total = 0L
        for (i in 0 until 5000) {
            seed = seed * 48271 % 2147483647
            if (i % 2 == 0) {
                val grown = insert(smaller, seed, high)
                high = mergePairs(smaller, grown.children)
                low = insert(larger, grown.top, low)
            } else {
                val grown = insert(larger, seed, low)
                low = mergePairs(larger, grown.children)
                high = insert(smaller, grown.top, high)
            }
            total += low!!.top
        }
        return total
    }

    fun run(n: Long): Long {
        var check = 0L
        for (k in 1..n) check = (check + medians(k)) % 1000000007
        return check
    }
}
