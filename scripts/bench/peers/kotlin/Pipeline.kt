object Pipeline {
    private data class Pair(val x: Long, val r: Long)

    private fun round(k: Long): Long {
        val xs = range(1, 1000).map { it * k + 1 }
        val odd = xs.filter { it % 2 == 1L }
        val pairs = xs.filter { it % 3 != 0L }.map { Pair(it, it % 7) }
        return odd.fold(0L) { a, x -> a + x } +
            pairs.fold(0L) { a, (x, r) -> a + x * r } +
            xs.map { it % 1001 }.fold(0L) { a, x -> if (x > a) x else a }
    }

    fun run(n: Long): Long {
        var total = 0L
        for (k in 1..n) total = (total + round(k)) % 1000000007
        return total
    }
}
