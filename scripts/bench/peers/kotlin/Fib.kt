object Fib {
    private fun fib(n: Long): Long = if (n < 2) n else fib(n - 1) + fib(n - 2)

    fun run(n: Long): Long = fib(n)
}
