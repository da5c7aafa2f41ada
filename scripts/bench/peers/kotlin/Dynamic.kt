object Dynamic {
    private class Item(val weight: Long, val worth: Long)

    private fun randoms(count: Int, limit: Long, start: Long): Cons<Long>? {
        val result = Builder<Long>()
        var seed = start
        repeat(count) {
            result.add(seed % limit)
            seed = seed * 48271 % 2147483647
        }
        return result.before(null)
    }

    private fun last(row: Cons<Long>?): Long = row.fold(0L) { _, x -> x }

    private inline fun <A, B, C> zipWith(first: Cons<A>?, second: Cons<B>?, f: (A, B) -> C): Cons<C>? {
        val result = Builder<C>()
        var xs = first
        var ys = second
        while (xs != null && ys != null) {
            result.add(f(xs.head, ys.head))
            xs = xs.tail
            ys = ys.tail
        }
        return result.before(null)
    }

    private fun nextRow(row: Cons<Long>?, x: Long, ys: Cons<Long>?): Cons<Long>? {
        if (row == null) return null
        var diagonal = row.head
        var left = diagonal + 1
        return Cons(left, zipWith(ys, row.tail) { y, up ->
            left = minOf(minOf(left, up) + 1, if (x == y) diagonal else diagonal + 1)
            diagonal = up
            left
        })
    }

    private fun distance(xs: Cons<Long>?, ys: Cons<Long>?): Long =
        last(xs.fold(range(0, ys.length())) { row, x -> nextRow(row, x, ys) })

    private fun consider(best: Cons<Long>?, item: Item): Cons<Long>? =
        best.take(item.weight)
            .append(zipWith(best.drop(item.weight), best) { without, rest -> maxOf(without, rest + item.worth) })

    private fun knapsack(capacity: Long, items: Cons<Item>?): Long =
        last(items.fold(range(0, capacity).map { 0L }, ::consider))

    fun run(n: Long): Long {
        var total = 0L
        for (seed in 1..n) {
            val items = randoms(100, 5000, seed).map { Item(it % 50 + 1, it / 50) }
            total += distance(randoms(300, 4, seed), randoms(300, 4, seed + n)) + knapsack(1000, items)
        }
        return total
    }
}
