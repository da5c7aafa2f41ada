object Knights {
    data class Square(val x: Long, val y: Long)

    private val jumps = arrayOf(
        Square(1, 2), Square(2, 1), Square(2, -1), Square(1, -2),
        Square(-1, -2), Square(-2, -1), Square(-2, 1), Square(-1, 2),
    ).foldRight<Square, Cons<Square>?>(null) { jump, rest -> Cons(jump, rest) }

    fun inside(s: Square) = s.x in 0L..5L && s.y in 0L..5L

    fun moves(s: Square) = jumps.map { Square(s.x + it.x, s.y + it.y) }.filter { inside(it) }

    tailrec fun member(s: Square, xs: Cons<Square>?): Boolean =
        if (xs == null) false else if (s == xs.head) true else member(s, xs.tail)

    fun paths(left: Long, square: Square, visited: Cons<Square>?): Long {
        if (left == 0L) return 1
        val free = moves(square).filter { !member(it, visited) }
        val path = Cons(square, visited)
        return free.fold(0L) { count, next -> count + paths(left - 1, next, path) }
    }

    fun run(n: Long): Long = paths(n, Square(0, 0), null)
}
