object Minimax {
    class Rose<A>(val value: A, val below: Lazy<Cons<Rose<A>>?>)
    class Board(val mine: Cons<Long>?, val theirs: Cons<Long>?, val free: Cons<Long>?)

    private val lines =
        Cons(line(0, 5), Cons(line(3, 3), range(0, 3).map { line(4 * it, 1) }.append(range(0, 3).map { line(it, 4) })))

    private fun <A> delay(f: () -> A): Lazy<A> = lazy(LazyThreadSafetyMode.NONE, f)

    private fun <A> unfold(next: (A) -> Cons<A>?, x: A): Rose<A> = Rose(x, delay { next(x).map { unfold(next, it) } })

    private fun <A> prune(depth: Long, t: Rose<A>): Rose<A> =
        Rose(t.value, delay { if (depth == 0L) null else t.below.value.map { prune(depth - 1, it) } })

    private fun <A, B> mapRose(f: (A) -> B, t: Rose<A>): Rose<Lazy<B>> =
        Rose(delay { f(t.value) }, delay { t.below.value.map { mapRose(f, it) } })

    private fun line(first: Long, step: Long): Cons<Long>? = range(0, 3).map { first + it * step }

    private inline fun <A> Cons<A>?.exists(p: (A) -> Boolean): Boolean {
        forEach { if (p(it)) return true }
        return false
    }

    private fun member(c: Long, marks: Cons<Long>?) = marks.exists { it == c }

    private fun held(marks: Cons<Long>?, cells: Cons<Long>?) =
        cells.fold(0L) { count, c -> if (member(c, marks)) count + 1 else count }

    private fun lost(board: Board) = lines.exists { cells -> !cells.exists { !member(it, board.theirs) } }

    private fun play(board: Board, c: Long) = Board(board.theirs, Cons(c, board.mine), board.free.filter { it != c })

    private fun moves(board: Board): Cons<Board>? = if (lost(board)) null else board.free.map { play(board, it) }

    private fun score(board: Board): Long = lines.fold(0L) { total, cells ->
        val a = held(board.mine, cells)
        val b = held(board.theirs, cells)
        total + if (b == 4L) -1000L else if (b == 0L) a * a else if (a == 0L) -(b * b) else 0L
    }

    private fun search(alpha: Long, beta: Long, t: Rose<Lazy<Long>>): Long {
        val children = t.below.value ?: return t.value.value
        var best = alpha
        children.forEach {
            best = maxOf(best, -search(-beta, -best, it))
            if (best >= beta) return best
        }
        return best
    }

    private fun evaluate(board: Board) = search(-10000, 10000, mapRose(::score, prune(5, unfold(::moves, board))))

    private fun opening(k: Long) = play(play(Board(null, null, range(0, 15)), k % 16), (k + 1 + k / 16 % 15) % 16)

    fun run(n: Long): Long {
        var total = 0L
        for (k in 1..n) total = (total * 31 + 10000 + evaluate(opening(k))) % 1000000007
        return total
    }
}
