object Collatz {
    fun run(n: Long): Long {
        var best = 0L
        for (start in 1..n) {
            var x = start
            var steps = 0L
            while (x != 1L) {
                x = if (x % 2 == 0L) x / 2 else 3 * x + 1
                steps++
            }
            if (steps > best) best = steps
        }
        return best
    }
}
