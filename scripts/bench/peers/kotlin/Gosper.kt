@file:Suppress("NON_TAIL_RECURSIVE_CALL")

object Gosper {
    private class Fraction(val term: Long, val rest: Lazy<Fraction>)

    private fun <A> delay(thunk: () -> A): Lazy<A> = lazy(LazyThreadSafetyMode.NONE, thunk)

    private fun eFrom(i: Long): Fraction = Fraction(if (i % 3 == 2L) 2 * (i + 1) / 3 else 1, delay { eFrom(i + 1) })

    private tailrec fun homography(a: Long, b: Long, c: Long, d: Long, x: Lazy<Fraction>): Fraction {
        if (c != 0L && d != 0L && a / c == b / d) {
            val q = a / c
            return Fraction(q, delay { homography(c, d, a - q * c, b - q * d, x) })
        }
        val f = x.value
        return homography(a * f.term + b, a, c * f.term + d, c, f.rest)
    }

    private tailrec fun digest(count: Int, acc: Long, f: Fraction): Long =
        if (count == 0) acc else digest(count - 1, (acc * 31 + f.term) % 1000000007, f.rest.value)

    private fun round(total: Long, k: Long): Long {
        val e = delay { Fraction(2, delay { eFrom(1) }) }
        val inner = delay { homography(1 + k % 17, 1, 1, 2 + k % 13, e) }
        return digest(1000, total, homography(2, 1, 1, 3, inner))
    }

    fun run(n: Long): Long = range(1, n).fold(0L, ::round)
}
