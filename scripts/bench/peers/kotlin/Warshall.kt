object Warshall {
    private const val TOWNS = 60L

    private inline fun <A, B, C> zipWith(xs: Cons<A>?, ys: Cons<B>?, f: (A, B) -> C): Cons<C>? {
        val result = Builder<C>()
        var left = xs
        var right = ys
        while (left != null && right != null) {
            result.add(f(left.head, right.head))
            left = left.tail
            right = right.tail
        }
        return result.before(null)
    }

    private fun <A> at(i: Long, xs: Cons<A>?): A = xs.drop(i)!!.head

    private fun road(seed: Long, i: Long, j: Long): Long =
        if (i == j) 0 else (seed + i * 7919 + j * 104729) * (i + 2 * j + 1) % 997 + 1

    private fun roads(seed: Long): Cons<Cons<Long>?>? =
        range(1, TOWNS).map { i -> range(1, TOWNS).map { j -> road(seed, i, j) } }

    private fun through(distances: Cons<Cons<Long>?>?, k: Long): Cons<Cons<Long>?>? {
        val onward = at(k, distances)
        return distances.map { row ->
            val first = at(k, row)
            zipWith(row, onward) { direct, second -> minOf(direct, first + second) }
        }
    }

    private fun shortest(distances: Cons<Cons<Long>?>?): Cons<Cons<Long>?>? =
        range(0, TOWNS - 1).fold(distances, ::through)

    fun run(n: Long): Long = range(1, n).fold(0L) { total, seed ->
        shortest(roads(seed)).fold(total) { sum, row -> row.fold(sum) { a, x -> a + x } }
    }
}
