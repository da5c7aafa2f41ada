object Jugs {
    private data class State(val a: Long, val b: Long, val c: Long)

    private fun moves(sizes: State, s: State): Cons<State> {
        val (a, b, c) = s
        val ab = minOf(a, sizes.b - b)
        val ac = minOf(a, sizes.c - c)
        val ba = minOf(b, sizes.a - a)
        val bc = minOf(b, sizes.c - c)
        val ca = minOf(c, sizes.a - a)
        val cb = minOf(c, sizes.b - b)
        return Cons(State(a - ab, b + ab, c), Cons(State(a - ac, b, c + ac), Cons(State(a + ba, b - ba, c),
            Cons(State(a, b - bc, c + bc), Cons(State(a + ca, b, c - ca), Cons(State(a, b + cb, c - cb), null))))))
    }

    private tailrec fun <A> member(x: A, xs: Cons<A>?): Boolean =
        if (xs == null) false else if (x == xs.head) true else member(x, xs.tail)

    private tailrec fun search(sizes: State, goal: Long, depth: Long, seen: Cons<State>?, level: Cons<State>?): Long {
        if (level == null) return 0
        level.forEach { (a, b, c) -> if (a == goal || b == goal || c == goal) return depth }
        var next: Cons<State>? = null
        level.forEach { from ->
            moves(sizes, from).forEach { s -> if (!member(s, next) && !member(s, seen)) next = Cons(s, next) }
        }
        return search(sizes, goal, depth + 1, next.append(seen), next)
    }

    private fun solve(k: Long): Long {
        val q = 40 + k % 31
        val r = 17 + k % 23
        val start = Cons(State(q + r, 0, 0), null)
        return search(State(q + r, q, r), 1 + k % 53, 0, start, start)
    }

    fun run(n: Long): Long = range(1, n).map(::solve).fold(0L) { a, x -> a + x }
}
