object Hofstadter {
    private fun female(n: Long): Long = if (n == 0L) 1 else n - male(female(n - 1))

    private fun male(n: Long): Long = if (n == 0L) 0 else n - female(male(n - 1))

    fun run(n: Long): Long {
        var total = 0L
        for (i in n downTo 0) {
            val f = female(i)
            total += if (f == male(i)) f else 1000 * i
        }
        return total
    }
}
