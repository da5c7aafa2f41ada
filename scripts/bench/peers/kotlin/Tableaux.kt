object Tableaux {
    /** A row after an insertion, and what fell out of it, or null. */
    class Bump(val bumped: Long?, val row: Cons<Long>)

    fun bump(x: Long, row: Cons<Long>?): Bump {
        if (row == null) return Bump(null, Cons(x, null))
        if (x < row.head) return Bump(row.head, Cons(x, row.tail))
        val rest = bump(x, row.tail)
        return Bump(rest.bumped, Cons(row.head, rest.row))
    }

    fun insert(tableau: Cons<Cons<Long>>?, x: Long): Cons<Cons<Long>>? {
        if (tableau == null) return Cons(Cons(x, null), null)
        val b = bump(x, tableau.head)
        return Cons(b.row, if (b.bumped == null) tableau.tail else insert(tableau.tail, b.bumped))
    }

    inline fun <A, B> Cons<A>?.concatMap(f: (A) -> Cons<B>?): Cons<B>? {
        val result = Builder<B>()
        forEach { f(it).forEach(result::add) }
        return result.before(null)
    }

    fun <A> interleavings(x: A, ys: Cons<A>?): Cons<Cons<A>?> {
        val later: Cons<Cons<A>?>? = if (ys == null) null else interleavings(x, ys.tail).map { Cons(ys.head, it) }
        return Cons(Cons(x, ys), later)
    }

    fun <A> permutations(xs: Cons<A>?): Cons<Cons<A>?>? =
        if (xs == null) Cons(null, null) else permutations(xs.tail).concatMap { interleavings(xs.head, it) }

    fun digest(check: Long, tableau: Cons<Cons<Long>>?): Long =
        tableau.fold(check) { a, row -> (a * 31 + row.length() * row.fold(0L) { total, x -> total + x }) % 1000000007 }

    fun run(n: Long): Long {
        var check = 0L
        for (k in 1..n) {
            val start = insert(insert(insert(null, k % 9), k % 7), k % 5)
            permutations(range(1, 7)).forEach { word -> check = digest(check, word.fold(start, ::insert)) }
        }
        return check
    }
}
