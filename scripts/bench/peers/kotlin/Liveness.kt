object Liveness {
    sealed class Stmt
    class Assign(val target: Long, val a: Long, val b: Long) : Stmt()
    class Seq(val first: Stmt, val second: Stmt) : Stmt()
    class Branch(val test: Long, val yes: Stmt, val no: Stmt) : Stmt()
    class Loop(val test: Long, val body: Stmt) : Stmt()

    fun union(xs: Cons<Long>?, ys: Cons<Long>?): Cons<Long>? = when {
        xs == null -> ys
        ys == null -> xs
        xs.head < ys.head -> Cons(xs.head, union(xs.tail, ys))
        ys.head < xs.head -> Cons(ys.head, union(xs, ys.tail))
        else -> Cons(xs.head, union(xs.tail, ys.tail))
    }

    fun add(x: Long, set: Cons<Long>?): Cons<Long>? = union(Cons(x, null), set)

    tailrec fun settle(body: Stmt, set: Cons<Long>?): Cons<Long>? {
        val grown = union(set, live(body, set))
        return if (grown.length() == set.length()) set else settle(body, grown)
    }

    fun live(s: Stmt, after: Cons<Long>?): Cons<Long>? = when (s) {
        is Assign -> add(s.a, add(s.b, after.filter { it != s.target }))
        is Seq -> live(s.first, live(s.second, after))
        is Branch -> add(s.test, union(live(s.yes, after), live(s.no, after)))
        is Loop -> settle(s.body, add(s.test, after))
    }

    fun next(seed: Long): Long = seed * 48271 % 2147483647

    fun program(depth: Int, seed: Long): Stmt {
        if (depth == 0) return Assign(seed % 32, seed / 32 % 32, seed / 1024 % 32)
        val first = program(depth - 1, next(seed + 1))
        val test = seed / 8 % 32
        if (seed % 8 == 0L) return Loop(test, first)
        val second = program(depth - 1, next(3 * seed + 2))
        return if (seed % 8 == 1L) Branch(test, first, second) else Seq(first, second)
    }

    fun run(n: Long): Long {
        var total = 0L
        for (k in 1..n) live(program(8, next(k)), null).forEach { total += it }
        return total
    }
}
