object Kayles {
    private fun <P> search(
        moves: (P) -> Cons<P>?, estimate: (P) -> Long, depth: Int, alpha: Long, beta: Long, position: P,
    ): Long {
        if (depth == 0) return estimate(position)
        val options = moves(position) ?: return -1000
        return options.fold(alpha) { best, option ->
            val score = -search(moves, estimate, depth - 1, -beta, -best, option)
            if (score >= beta) return score
            maxOf(best, score)
        }
    }

    private fun standing(pins: Long, rows: Cons<Long>?): Cons<Long>? = if (pins == 0L) rows else Cons(pins, rows)

    private fun knock(count: Long, pins: Long, rows: Cons<Long>?): Cons<Cons<Long>?>? {
        val left = pins - count
        return if (left < 0) null else range(0, left / 2).map { standing(it, standing(left - it, rows)) }
    }

    private fun moves(rows: Cons<Long>?): Cons<Cons<Long>?>? {
        if (rows == null) return null
        val elsewhere: Cons<Cons<Long>?>? = moves(rows.tail).map { Cons(rows.head, it) }
        return knock(1, rows.head, rows.tail).append(knock(2, rows.head, rows.tail).append(elsewhere))
    }

    private fun estimate(rows: Cons<Long>?): Long = rows.fold(0L) { score, pins -> (score * 7 + pins) % 101 } - 50

    private fun opening(seed: Long): Cons<Long>? = Cons(seed % 5 + 3, Cons(seed % 7 + 2, Cons(seed % 3 + 4, null)))

    fun run(n: Long): Long =
        range(1, n).fold(0L) { a, seed -> a + Math.abs(search(::moves, ::estimate, 6, -1000, 1000, opening(seed))) }
}
