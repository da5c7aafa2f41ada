object PiDigits {
    private const val BASE = 1000000000L

    private fun divide(limbs: Cons<Long>?, d: Long): Cons<Long>? {
        var carry = 0L
        return limbs.map {
            val v = carry * BASE + it
            carry = v % d
            v / d
        }
    }

    private fun addTimes(k: Long, left: Cons<Long>?, right: Cons<Long>?): Cons<Long>? {
        val result = Builder<Long>()
        var xs = left
        var ys = right
        while (xs != null && ys != null) {
            result.add(xs.head + k * ys.head)
            xs = xs.tail
            ys = ys.tail
        }
        return result.before(null)
    }

    private fun settle(limbs: Cons<Long>?): Cons<Long>? {
        var out: Cons<Long>? = null
        var carry = 0L
        limbs.reverse().forEach {
            out = Cons((it + carry).mod(BASE), out)
            carry = (it + carry).floorDiv(BASE)
        }
        return out
    }

    private fun isZero(limbs: Cons<Long>?): Boolean {
        limbs.forEach { if (it != 0L) return false }
        return true
    }

    private tailrec fun series(x: Long, total: Cons<Long>?, power: Cons<Long>?, k: Long, sign: Long): Cons<Long>? =
        if (isZero(power)) total else series(x, addTimes(sign, total, divide(power, k)), divide(power, x * x), k + 2, -sign)

    private fun arctan(factor: Long, x: Long, size: Long): Cons<Long>? {
        val first = divide(Cons(factor, range(1, size).map { 0L }), x)
        return series(x, first, divide(first, x * x), 3, -1)
    }

    fun run(n: Long): Long {
        val pi = settle(addTimes(-1, arctan(16, 5, n + 1), arctan(4, 239, n + 1)))
        return pi.take(n + 1).fold(0L) { a, limb -> (a * 31 + limb) % 1000000007 }
    }
}
