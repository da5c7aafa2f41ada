object Segments {
    sealed class Seg<A>(val measure: A)
    class Tip<A>(measure: A) : Seg<A>(measure)
    class Fork<A>(measure: A, val left: Seg<A>, val right: Seg<A>) : Seg<A>(measure)
    class Span(val total: Long, val prefix: Long, val suffix: Long, val best: Long)

    fun <A> fork(op: (A, A) -> A, l: Seg<A>, r: Seg<A>): Seg<A> = Fork(op(l.measure, r.measure), l, r)

    fun <A> build(op: (A, A) -> A, f: (Long) -> A, low: Long, high: Long): Seg<A> {
        if (low == high) return Tip(f(low))
        val mid = (low + high) / 2
        return fork(op, build(op, f, low, mid), build(op, f, mid + 1, high))
    }

    fun <A> update(op: (A, A) -> A, i: Long, x: A, low: Long, high: Long, t: Seg<A>): Seg<A> {
        if (t !is Fork) return Tip(x)
        val mid = (low + high) / 2
        return if (i <= mid) fork(op, update(op, i, x, low, mid, t.left), t.right)
        else fork(op, t.left, update(op, i, x, mid + 1, high, t.right))
    }

    fun <A> query(op: (A, A) -> A, from: Long, to: Long, low: Long, high: Long, t: Seg<A>): A {
        if (t !is Fork || from <= low && high <= to) return t.measure
        val mid = (low + high) / 2
        return when {
            to <= mid -> query(op, from, to, low, mid, t.left)
            from > mid -> query(op, from, to, mid + 1, high, t.right)
            else -> op(query(op, from, to, low, mid, t.left), query(op, from, to, mid + 1, high, t.right))
        }
    }

    fun single(k: Long): Span = (k * 7919 % 201 - 100).let { Span(it, it, it, it) }

    fun beside(a: Span, b: Span) = Span(
        a.total + b.total, maxOf(a.prefix, a.total + b.prefix), maxOf(b.suffix, a.suffix + b.total),
        maxOf(a.suffix + b.prefix, a.best, b.best),
    )

    fun run(n: Long): Long {
        val op: (Span, Span) -> Span = { a, b -> beside(a, b) }
        var tree = build(op, { single(it) }, 0, 4095)
        var check = 0L
        for (k in 1..n) {
            tree = update(op, k * 613 % 4096, single(k), 0, 4095, tree)
            val from = k * 389 % 2048
            check = (check * 31 + Math.abs(query(op, from, from + k % 2039, 0, 4095, tree).best)) % 1000000007
        }
        return check
    }
}
