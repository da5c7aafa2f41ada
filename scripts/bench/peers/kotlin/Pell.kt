object Pell {
    private fun root(n: Long): Long {
        var x = n
        var y = (n + 1) / 2
        while (y < x) {
            x = y
            y = (x + n / x) / 2
        }
        return x
    }

    private fun period(n: Long): Long {
        val first = root(n)
        if (first * first == n) return 0
        var steps = 0L
        var m = 0L
        var d = 1L
        var a = first
        while (a != 2 * first) {
            m = d * a - m
            d = (n - m * m) / d
            a = (first + m) / d
            steps++
        }
        return steps
    }

    fun run(n: Long): Long {
        var odd = 0L
        var longest = 0L
        for (k in 2..n) {
            val p = period(k)
            if (p % 2 == 1L) odd++
            longest = maxOf(longest, p)
        }
        return odd * 10000 + longest
    }
}
