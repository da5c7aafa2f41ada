object Countdown {
    enum class Op { ADD, SUB, MUL, DIV }
    sealed class Expr
    class Num(val value: Long) : Expr()
    class Apply(val op: Op, val left: Expr, val right: Expr) : Expr()
    class Outcome(val expr: Expr, val value: Long)
    class Split(val left: Cons<Long>?, val right: Cons<Long>?)

    private inline fun <A, B> Cons<A>?.concatMap(f: (A) -> Cons<B>?): Cons<B>? {
        val result = Builder<B>()
        forEach { x -> f(x).forEach { result.add(it) } }
        return result.before(null)
    }

    private fun <A> subsets(xs: Cons<A>?): Cons<Cons<A>?>? {
        if (xs == null) return Cons(null, null)
        val others = subsets(xs.tail)
        return others.append(others.map { Cons(xs.head, it) })
    }

    private fun <A> interleave(x: A, ys: Cons<A>?): Cons<Cons<A>?>? =
        Cons(Cons(x, ys), if (ys == null) null else interleave(x, ys.tail).map { Cons(ys.head, it) })

    private fun <A> orders(xs: Cons<A>?): Cons<Cons<A>?>? =
        if (xs == null) Cons(null, null) else orders(xs.tail).concatMap { interleave(xs.head, it) }

    private fun splits(xs: Cons<Long>?): Cons<Split>? {
        val rest = xs?.tail ?: return null
        return Cons(Split(Cons(xs.head, null), rest), splits(rest).map { Split(Cons(xs.head, it.left), it.right) })
    }

    private fun combine(a: Outcome, b: Outcome): Cons<Outcome> {
        fun add(op: Op, value: Long, rest: Cons<Outcome>?) = Cons(Outcome(Apply(op, a.expr, b.expr), value), rest)
        val x = a.value
        val y = b.value
        val quotient = if (y != 1L && x % y == 0L) add(Op.DIV, x / y, null) else null
        if (x > y) return add(Op.SUB, x - y, quotient)
        return add(Op.ADD, x + y, if (x != 1L) add(Op.MUL, x * y, quotient) else quotient)
    }

    private fun results(numbers: Cons<Long>?): Cons<Outcome>? {
        if (numbers != null && numbers.tail == null) return Cons(Outcome(Num(numbers.head), numbers.head), null)
        return splits(numbers).concatMap { split ->
            val rights = results(split.right)
            results(split.left).concatMap { a -> rights.concatMap { b -> combine(a, b) } }
        }
    }

    private fun solutions(numbers: Cons<Long>?, target: Long): Cons<Expr>? =
        subsets(numbers).concatMap { orders(it) }.concatMap { choice ->
            results(choice).filter { it.value == target }.map { it.expr }
        }

    private fun weight(e: Expr): Long = when (e) {
        is Num -> e.value
        is Apply -> 2 * weight(e.left) + weight(e.right)
    }

    fun run(n: Long): Long {
        var total = 0L
        for (k in 1..n) {
            val numbers = Cons(1 + k % 4, Cons(5 + k % 3, Cons(8 + k % 5, Cons(25L, Cons(50L, null)))))
            solutions(numbers, 100 + k * 37 % 400).forEach { total += weight(it) }
        }
        return total
    }
}
