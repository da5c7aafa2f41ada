object Clausify {
    private sealed class Formula
    private class Atom(val name: Long) : Formula()
    private class Not(val p: Formula) : Formula()
    private class And(val p: Formula, val q: Formula) : Formula()
    private class Or(val p: Formula, val q: Formula) : Formula()
    private class Implies(val p: Formula, val q: Formula) : Formula()

    private fun next(seed: Long): Long = seed * 48271 % 2147483647

    private fun formula(depth: Int, seed: Long): Formula {
        if (depth == 0) return Atom(seed % 9 + 1)
        val p = formula(depth - 1, next(seed + 1))
        val q = formula(depth - 1, next(seed * 3))
        return when (seed % 4) {
            0L -> And(p, q)
            1L -> Or(p, q)
            2L -> Implies(p, q)
            else -> Not(Or(p, q))
        }
    }

    private fun union(xs: Cons<Long>?, ys: Cons<Long>?): Cons<Long>? = when {
        xs == null -> ys
        ys == null -> xs
        xs.head < ys.head -> Cons(xs.head, union(xs.tail, ys))
        ys.head < xs.head -> Cons(ys.head, union(xs, ys.tail))
        else -> Cons(xs.head, union(xs.tail, ys.tail))
    }

    private fun member(x: Long, xs: Cons<Long>?): Boolean {
        xs.forEach { if (it == x) return true }
        return false
    }

    private fun trivial(clause: Cons<Long>?): Boolean {
        clause.forEach { if (it < 0 && member(-it, clause)) return true }
        return false
    }

    private fun distribute(cs: Cons<Cons<Long>?>?, ds: Cons<Cons<Long>?>?): Cons<Cons<Long>?>? {
        var acc: Cons<Cons<Long>?>? = null
        cs.forEach { c -> acc = ds.map { union(c, it) }.filter { !trivial(it) }.append(acc) }
        return acc
    }

    private fun combine(conjunction: Boolean, cs: Cons<Cons<Long>?>?, ds: Cons<Cons<Long>?>?): Cons<Cons<Long>?>? =
        if (conjunction) cs.append(ds) else distribute(cs, ds)

    private fun clauses(positive: Boolean, f: Formula): Cons<Cons<Long>?>? = when (f) {
        is Atom -> Cons<Cons<Long>?>(Cons(if (positive) f.name else -f.name, null), null)
        is Not -> clauses(!positive, f.p)
        is And -> combine(positive, clauses(positive, f.p), clauses(positive, f.q))
        is Or -> combine(!positive, clauses(positive, f.p), clauses(positive, f.q))
        is Implies -> combine(!positive, clauses(!positive, f.p), clauses(positive, f.q))
    }

    fun run(n: Long): Long {
        var total = 0L
        for (k in 1..n) clauses(true, formula(5, next(k))).forEach { total += it.length() }
        return total
    }
}
