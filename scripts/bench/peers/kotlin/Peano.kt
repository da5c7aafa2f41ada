object Peano {
    private tailrec fun plus(x: Long, y: Long): Long = if (x == 0L) y else plus(x - 1, y + 1)

    private fun fibonacci(n: Long): Long = when {
        n == 0L -> 0
        n - 1 == 0L -> 1
        else -> plus(fibonacci(n - 1), fibonacci(n - 2))
    }

    fun run(n: Long): Long = fibonacci(n)
}
