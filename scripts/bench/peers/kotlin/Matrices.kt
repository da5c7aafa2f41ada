object Matrices {
    private tailrec fun dot(xs: Cons<Long>?, ys: Cons<Long>?, total: Long): Long =
        if (xs == null || ys == null) total % 1000003 else dot(xs.tail, ys.tail, total + xs.head * ys.head)

    private fun <A> prepend(row: Cons<A>?, columns: Cons<Cons<A>?>?): Cons<Cons<A>?>? = when {
        columns == null -> row.map<A, Cons<A>?> { Cons(it, null) }
        row == null -> null
        else -> Cons(Cons(row.head, columns.head), prepend(row.tail, columns.tail))
    }

    private fun <A> transpose(rows: Cons<Cons<A>?>?): Cons<Cons<A>?>? =
        if (rows == null) null else prepend(rows.head, transpose(rows.tail))

    private fun times(a: Cons<Cons<Long>?>?, b: Cons<Cons<Long>?>?): Cons<Cons<Long>?>? {
        val columns = transpose(b)
        return a.map { row -> columns.map { dot(row, it, 0) } }
    }

    private fun power(a: Cons<Cons<Long>?>?, k: Int): Cons<Cons<Long>?>? =
        if (k == 1) a else if (k % 2 == 0) power(times(a, a), k / 2) else times(a, power(a, k - 1))

    private fun trace(i: Long, rows: Cons<Cons<Long>?>?): Long =
        if (rows == null) 0 else rows.head.drop(i)!!.head + trace(i + 1, rows.tail)

    private fun sample(k: Long): Cons<Cons<Long>?>? =
        range(1, 30).map { i -> range(1, 30).map { j -> (i * i * j + k * j + i) % 1009 } }

    fun run(n: Long): Long = range(1, n).fold(0L) { total, k -> total + trace(0, power(sample(k), 100)) }
}
