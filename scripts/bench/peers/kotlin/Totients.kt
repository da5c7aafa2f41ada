object Totients {
    tailrec fun gcd(a: Long, b: Long): Long = if (b == 0L) a else gcd(b, a % b)

    fun totient(k: Long): Long = range(1, k).filter { gcd(k, it) == 1L }.length()

    fun run(n: Long): Long = range(1, n).map(::totient).fold(0L) { total, x -> total + x }
}
