object Pegs {
    private val holes = range(0, 44).filter { inside(it) }
    private val directions = longArrayOf(1, -1, 10, -10, 11, -11).foldRight<Cons<Long>?>(null) { x, rest -> Cons(x, rest) }

    fun inside(hole: Long): Boolean = hole in 0..49 && hole % 10 <= hole / 10

    fun member(x: Long, xs: Cons<Long>?): Boolean {
        xs.forEach { if (it == x) return true }
        return false
    }

    fun wins(pegs: Cons<Long>?): Long {
        if (pegs != null && pegs.tail == null) return 1
        var count = 0L
        pegs.forEach { from ->
            directions.forEach { step ->
                val over = from + step
                val to = over + step
                if (inside(to) && member(over, pegs) && !member(to, pegs)) {
                    count += wins(Cons(to, pegs.filter { it != from && it != over }))
                }
            }
        }
        return count
    }

    fun run(n: Long): Long =
        Cons(21L, holes).take(n).map { empty -> wins(holes.filter { it != empty }) }.fold(0L) { total, x -> total + x }
}
