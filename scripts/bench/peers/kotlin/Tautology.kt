@file:Suppress("NON_TAIL_RECURSIVE_CALL")

object Tautology {
    sealed class Formula
    class Const(val value: Boolean) : Formula()
    class Var(val name: Long) : Formula()
    class If(val test: Formula, val yes: Formula, val no: Formula) : Formula()

    private val TRUE = Const(true)
    private val FALSE = Const(false)

    fun implies(a: Formula, b: Formula): Formula = If(a, b, TRUE)

    fun member(v: Long, xs: Cons<Long>?): Boolean {
        xs.forEach { if (it == v) return true }
        return false
    }

    tailrec fun holds(f: Formula, yes: Cons<Long>?, no: Cons<Long>?): Boolean = when (f) {
        is Const -> f.value
        is Var -> member(f.name, yes)
        is If -> when (val c = f.test) {
            is Const -> holds(if (c.value) f.yes else f.no, yes, no)
            is Var -> when {
                member(c.name, yes) -> holds(f.yes, yes, no)
                member(c.name, no) -> holds(f.no, yes, no)
                else -> holds(f.yes, Cons(c.name, yes), no) && holds(f.no, yes, Cons(c.name, no))
            }
            is If -> holds(If(c.test, If(c.yes, f.yes, f.no), If(c.no, f.yes, f.no)), yes, no)
        }
    }

    fun next(seed: Long): Long = seed * 48271 % 2147483647

    fun formula(depth: Int, seed: Long): Formula {
        if (depth == 0) return Var(seed % 8)
        val a = formula(depth - 1, next(seed + 1))
        val b = formula(depth - 1, next(3 * seed + 2))
        return when (seed % 3) {
            0L -> If(a, b, FALSE)
            1L -> If(a, TRUE, b)
            else -> implies(a, b)
        }
    }

    fun run(n: Long): Long {
        var total = 0L
        for (k in 1..n) {
            val p = formula(4, next(k))
            val q = formula(4, next(next(k)))
            if (holds(implies(p, q), null, null)) total += k
            if (holds(implies(implies(implies(p, q), p), p), null, null)) total++
        }
        return total
    }
}
