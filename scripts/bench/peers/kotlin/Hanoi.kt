@file:Suppress("NON_TAIL_RECURSIVE_CALL")

object Hanoi {
    private enum class Peg { LEFT, MIDDLE, RIGHT }

    private class Towers(val left: Cons<Long>?, val middle: Cons<Long>?, val right: Cons<Long>?, val lifted: Long) {
        fun discs(peg: Peg): Cons<Long>? = when (peg) {
            Peg.LEFT -> left
            Peg.MIDDLE -> middle
            Peg.RIGHT -> right
        }

        fun replace(peg: Peg, pile: Cons<Long>?, weight: Long): Towers = when (peg) {
            Peg.LEFT -> Towers(pile, middle, right, lifted + weight)
            Peg.MIDDLE -> Towers(left, pile, right, lifted + weight)
            Peg.RIGHT -> Towers(left, middle, pile, lifted + weight)
        }
    }

    private fun place(disc: Long, pile: Cons<Long>?): Cons<Long> =
        if (pile != null && pile.head < disc) error("a disc on a smaller one") else Cons(disc, pile)

    private fun move(from: Peg, to: Peg, towers: Towers): Towers {
        val pile = towers.discs(from) ?: error("an empty peg")
        return towers.replace(from, pile.tail, pile.head).replace(to, place(pile.head, towers.discs(to)), 0)
    }

    private tailrec fun solve(count: Long, from: Peg, to: Peg, spare: Peg, towers: Towers): Towers =
        if (count == 0L) towers
        else solve(count - 1, spare, to, from, move(from, to, solve(count - 1, from, spare, to, towers)))

    fun run(n: Long): Long = solve(n, Peg.LEFT, Peg.RIGHT, Peg.MIDDLE, Towers(range(1, n), null, null, 0)).lifted
}
