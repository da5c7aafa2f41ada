object Primes {
    private class Split(val twos: Long, val odd: Long)

    private val bases = Cons(2L, Cons(3L, Cons(5L, Cons(7L, null))))

    private fun power(base: Long, exponent: Long, modulus: Long): Long {
        if (exponent == 0L) return 1
        val half = power(base * base % modulus, exponent / 2, modulus)
        return if (exponent % 2 == 0L) half else half * base % modulus
    }

    private fun splitTwos(n: Long): Split =
        if (n % 2 == 1L) Split(0, n) else splitTwos(n / 2).let { Split(it.twos + 1, it.odd) }

    private tailrec fun reachesMinusOne(n: Long, x: Long, tries: Long): Boolean =
        tries > 0 && (x == n - 1 || reachesMinusOne(n, x * x % n, tries - 1))

    private fun isPrime(n: Long): Boolean {
        val split = splitTwos(n - 1)
        if (n % 2 != 1L) return false
        bases.forEach { base ->
            val x = power(base, split.odd, n)
            if (x != 1L && !reachesMinusOne(n, x, split.twos)) return false
        }
        return true
    }

    fun run(n: Long): Long {
        var total = 0L
        for (candidate in 1000000001..1000000000 + n) if (isPrime(candidate)) total += candidate
        return total
    }
}
