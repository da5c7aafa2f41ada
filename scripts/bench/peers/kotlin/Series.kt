object Series {
    private const val PRIME = 1000000007L

    class Term(val head: Long, val rest: Lazy<Term>)

    private fun delay(thunk: () -> Term): Lazy<Term> = lazy(LazyThreadSafetyMode.NONE, thunk)

    fun add(f: Term, g: Term): Term {
        val fs = f.rest
        val gs = g.rest
        return Term((f.head + g.head) % PRIME, delay { add(fs.value, gs.value) })
    }

    fun scale(k: Long, f: Term): Term {
        val fs = f.rest
        return Term(k * f.head % PRIME, delay { scale(k, fs.value) })
    }

    fun multiply(f: Term, g: Term): Term =
        Term(f.head * g.head % PRIME, delay { add(scale(f.head, g.rest.value), multiply(f.rest.value, g)) })

    fun weighted(k: Long, f: Term): Term {
        val fs = f.rest
        return Term(k * f.head % PRIME, delay { weighted(k + 1, fs.value) })
    }

    fun derivative(f: Term): Term = weighted(1, f.rest.value)

    fun trees(leaves: Long): Term {
        lateinit var t: Term
        t = Term(leaves, delay { multiply(t, t) })
        return t
    }

    fun sequences(f: Term): Term {
        lateinit var s: Term
        s = Term(1, delay { multiply(f, s) })
        return s
    }

    tailrec fun digest(count: Long, check: Long, f: Term): Long =
        if (count == 0L) check else digest(count - 1, (check * 31 + f.head) % PRIME, f.rest.value)

    fun run(n: Long): Long {
        var check = 0L
        for (leaves in 1..n) {
            val t = trees(leaves)
            val forests = sequences(t)
            check = digest(80, check, add(forests, multiply(t, derivative(forests))))
        }
        return check
    }
}
