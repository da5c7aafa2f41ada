private typealias Cells = Cons<Long>?

object Life {
    private const val SIDE = 64L

    private inline fun <A, B> zipWith3(
        first: Cons<A>?, second: Cons<A>?, third: Cons<A>?, f: (A, A, A) -> B,
    ): Cons<B>? {
        val result = Builder<B>()
        var xs = first
        var ys = second
        var zs = third
        while (xs != null && ys != null && zs != null) {
            result.add(f(xs.head, ys.head, zs.head))
            xs = xs.tail
            ys = ys.tail
            zs = zs.tail
        }
        return result.before(null)
    }

    private inline fun <A, B> zipWith(first: Cons<A>?, second: Cons<A>?, f: (A, A) -> B): Cons<B>? {
        val result = Builder<B>()
        var xs = first
        var ys = second
        while (xs != null && ys != null) {
            result.add(f(xs.head, ys.head))
            xs = xs.tail
            ys = ys.tail
        }
        return result.before(null)
    }

    private inline fun <A, B> withNeighbours(edge: A, xs: Cons<A>?, f: (A, A, A) -> B): Cons<B>? =
        zipWith3(Cons(edge, xs), xs, xs.drop(1).append(Cons(edge, null)), f)

    private fun add3(a: Long, b: Long, c: Long): Long = a + b + c

    private fun rule(cell: Long, block: Long): Long = if (block == 3L || block == 4L && cell == 1L) 1 else 0

    private fun nextRow(above: Cells, row: Cells, below: Cells): Cells =
        zipWith(row, withNeighbours(0L, zipWith3(above, row, below, ::add3), ::add3), ::rule)

    private fun sum(xs: Cells): Long = xs.fold(0L) { a, x -> a + x }

    fun run(n: Long): Long {
        val blank: Cells = range(1, SIDE).map { 0L }
        var board =
            range(1, SIDE).map { y -> range(1, SIDE).map { x -> (x * x * 31 + y * y * y * 17 + x * y) % 101 % 2 } }
        var total = 0L
        for (generation in 1..n) {
            total += sum(board.map(::sum))
            board = withNeighbours(blank, board, ::nextRow)
        }
        return total
    }
}
