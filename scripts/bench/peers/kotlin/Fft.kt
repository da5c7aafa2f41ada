object Fft {
    private const val P = 998244353L

    private fun times(a: Long, b: Long) = a * b % P

    private fun power(b: Long, e: Long): Long =
        if (e == 0L) 1 else if (e % 2 == 0L) power(times(b, b), e / 2) else times(b, power(b, e - 1))

    private inline fun <A, B, C> zipWith(left: Cons<A>?, right: Cons<B>?, f: (A, B) -> C): Cons<C>? {
        val result = Builder<C>()
        var xs = left
        var ys = right
        while (xs != null && ys != null) {
            result.add(f(xs.head, ys.head))
            xs = xs.tail
            ys = ys.tail
        }
        return result.before(null)
    }

    private fun twist(w: Long, xs: Cons<Long>?): Cons<Long>? {
        var factor = 1L
        return xs.map { x -> times(factor, x).also { factor = times(factor, w) } }
    }

    private fun fft(w: Long, xs: Cons<Long>?): Cons<Long>? {
        if (xs?.tail == null) return xs
        val evens = Builder<Long>()
        val odds = Builder<Long>()
        var rest: Cons<Long>? = xs
        while (rest != null) {
            val second: Cons<Long> = rest.tail ?: break
            evens.add(rest.head)
            odds.add(second.head)
            rest = second.tail
        }
        val low = fft(times(w, w), evens.before(rest))
        val high = twist(w, fft(times(w, w), odds.before(null)))
        return zipWith(low, high) { a, b -> (a + b) % P }.append(zipWith(low, high) { a, b -> (a - b + P) % P })
    }

    private fun multiply(size: Long, xs: Cons<Long>?, ys: Cons<Long>?): Cons<Long>? {
        val w = power(3, (P - 1) / size)
        val scale = power(size, P - 2)
        return fft(power(w, P - 2), zipWith(fft(w, xs), fft(w, ys)) { a, b -> times(a, b) }).map { times(scale, it) }
    }

    private fun polynomial(k: Long) = range(1, 2048).map { if (it <= 1024) (it * it + k * it) % 1009 else 0L }

    fun run(n: Long): Long {
        var total = 0L
        for (k in 1..n) total = multiply(2048, polynomial(k), polynomial(k + 7)).fold(total) { a, c -> (a * 31 + c) % P }
        return total
    }
}
