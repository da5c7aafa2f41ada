object Gauss {
    private const val PRIME = 1000003L

    private fun power(x: Long, e: Long): Long {
        if (e == 0L) return 1
        val half = power(x * x % PRIME, e / 2)
        return if (e % 2 == 0L) half else x * half % PRIME
    }

    private inline fun <A, B, C> zipWith(left: Cons<A>?, right: Cons<B>?, f: (A, B) -> C): Cons<C>? {
        val result = Builder<C>()
        var xs = left
        var ys = right
        while (xs != null && ys != null) {
            result.add(f(xs.head, ys.head))
            xs = xs.tail
            ys = ys.tail
        }
        return result.before(null)
    }

    private fun eliminate(inverse: Long, pivotRow: Cons<Long>?, row: Cons<Long>): Cons<Long>? {
        val factor = PRIME - row.head * inverse % PRIME
        return zipWith(row.tail, pivotRow) { x, p -> (x + factor * p) % PRIME }
    }

    private fun determinant(skipped: Cons<Cons<Long>?>?, rows: Cons<Cons<Long>?>?): Long {
        if (rows == null) return if (skipped == null) 1 else 0
        val first = rows.head!!
        val pivot = first.head
        if (pivot == 0L) return determinant(Cons(first, skipped), rows.tail)
        val signed = if (skipped.length() % 2 == 0L) pivot else PRIME - pivot
        val inverse = power(pivot, PRIME - 2)
        val reduced = skipped.reverse().append(rows.tail).map { eliminate(inverse, first.tail, it!!) }
        return signed * determinant(null, reduced) % PRIME
    }

    private fun matrix(size: Long, k: Long) =
        range(1, size).map { i -> range(1, size).map { j -> power(i * size + j + k, 5) % 11 } }

    fun run(n: Long): Long {
        var total = 0L
        for (k in 1..n) total += determinant(null, matrix(60, k))
        return total
    }
}
