import java.util.function.LongUnaryOperator

object Quadrature {
    const val ONE = 1000000L

    fun times(a: Long, b: Long) = a * b / ONE

    fun simpson(a: Long, b: Long, fa: Long, fm: Long, fb: Long) = (b - a) * (fa + 4 * fm + fb) / (6 * ONE)

    fun refine(f: LongUnaryOperator, a: Long, b: Long, fa: Long, fm: Long, fb: Long, whole: Long): Long {
        val m = (a + b) / 2
        val fl = f.applyAsLong((a + m) / 2)
        val fr = f.applyAsLong((m + b) / 2)
        val left = simpson(a, m, fa, fl, fm)
        val right = simpson(m, b, fm, fr, fb)
        if (Math.abs(left + right - whole) <= 4) return left + right
        return refine(f, a, m, fa, fl, fm, left) + refine(f, m, b, fm, fr, fb, right)
    }

    fun integrate(a: Long, b: Long, f: LongUnaryOperator): Long {
        val fa = f.applyAsLong(a)
        val fm = f.applyAsLong((a + b) / 2)
        val fb = f.applyAsLong(b)
        return refine(f, a, b, fa, fm, fb, simpson(a, b, fa, fm, fb))
    }

    fun bump(x: Long, y: Long) = 10 * ONE * ONE / (ONE + times(x, x) + times(y, y))

    fun run(n: Long): Long {
        var check = 0L
        for (k in 1..n) {
            val volume = integrate(0, 4 * ONE + k) { x -> integrate(-ONE, x + k) { y -> bump(x, y) } }
            check = (check + volume) % 1000000007
        }
        return check
    }
}
