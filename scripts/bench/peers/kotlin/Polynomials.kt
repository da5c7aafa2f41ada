object Polynomials {
    private const val MODULUS = 1000003L

    private sealed class Poly
    private class Const(val value: Long) : Poly()

    /** Stands for low + v * high, where low has only variables above v, and high has none below v. */
    private class Horner(val v: Long, val low: Poly, val high: Poly) : Poly()

    private val zero = Const(0)

    private fun add(p: Poly, q: Poly): Poly = when (p) {
        is Const -> when (q) {
            is Const -> Const((p.value + q.value) % MODULUS)
            is Horner -> Horner(q.v, add(p, q.low), q.high)
        }
        is Horner -> when {
            q !is Horner || p.v < q.v -> Horner(p.v, add(p.low, q), p.high)
            q.v < p.v -> Horner(q.v, add(p, q.low), q.high)
            else -> Horner(p.v, add(p.low, q.low), add(p.high, q.high))
        }
    }

    private fun mul(p: Poly, q: Poly): Poly = when (p) {
        is Const -> when (q) {
            is Const -> Const(p.value * q.value % MODULUS)
            is Horner -> Horner(q.v, mul(p, q.low), mul(p, q.high))
        }
        is Horner -> when {
            q !is Horner || p.v < q.v -> Horner(p.v, mul(p.low, q), mul(p.high, q))
            q.v < p.v -> Horner(q.v, mul(p, q.low), mul(p, q.high))
            else -> add(mul(p.low, q), Horner(p.v, zero, mul(p.high, q)))
        }
    }

    private fun power(p: Poly, e: Long): Poly = when {
        e == 1L -> p
        e % 2 == 1L -> mul(p, power(p, e - 1))
        else -> power(p, e / 2).let { mul(it, it) }
    }

    private fun evaluate(p: Poly, at: (Long) -> Long): Long = when (p) {
        is Const -> p.value
        is Horner -> (evaluate(p.low, at) + at(p.v) * evaluate(p.high, at)) % MODULUS
    }

    fun run(n: Long): Long {
        var total = 0L
        for (k in 1..n) {
            var base: Poly = Const(k)
            for (v in 1L..3L) base = add(base, Horner(v, zero, Const(1)))
            total += evaluate(power(base, 16)) { it * it + 1 }
        }
        return total
    }
}
