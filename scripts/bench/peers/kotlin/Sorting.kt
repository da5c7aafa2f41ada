object Sorting {
    private fun interface Less<A> {
        operator fun invoke(a: A, b: A): Boolean
    }

    private fun randoms(count: Int, start: Long): Cons<Long>? {
        val result = Builder<Long>()
        var seed = start
        repeat(count) {
            result.add(seed % 100000)
            seed = seed * 48271 % 2147483647
        }
        return result.before(null)
    }

    private tailrec fun <A> merge(less: Less<A>, xs: Cons<A>?, ys: Cons<A>?, result: Builder<A>): Cons<A>? {
        if (xs == null || ys == null) return result.before(xs ?: ys)
        if (less(ys.head, xs.head)) {
            result.add(ys.head)
            return merge(less, xs, ys.tail, result)
        }
        result.add(xs.head)
        return merge(less, xs.tail, ys, result)
    }

    private fun <A> mergeSort(less: Less<A>, xs: Cons<A>?): Cons<A>? {
        val half = xs.length() / 2
        if (half == 0L) return xs
        return merge(less, mergeSort(less, xs.take(half)), mergeSort(less, xs.drop(half)), Builder())
    }

    private fun <A> quickSort(less: Less<A>, xs: Cons<A>?): Cons<A>? {
        if (xs == null) return null
        val pivot = xs.head
        val smaller = xs.tail.filter { less(it, pivot) }
        val larger = xs.tail.filter { !less(it, pivot) }
        return quickSort(less, smaller).append(Cons(pivot, quickSort(less, larger)))
    }

    private fun checksum(total: Long, xs: Cons<Long>?): Long = xs.fold(total) { a, x -> (a * 31 + x) % 1000000007 }

    fun run(n: Long): Long {
        var total = 0L
        for (seed in 1..n) {
            val xs = randoms(2000, seed)
            total = checksum(total, mergeSort({ a, b -> a < b }, xs))
            total = checksum(total, quickSort({ a, b -> a > b }, xs))
        }
        return total
    }
}
