object Palindromes {
    private tailrec fun mirror(base: Int, rest: Long, result: Long): Long =
        if (rest > 0) mirror(base, rest / base, result * base + rest % base) else result

    fun run(n: Long): Long {
        var total = 0L
        for (x in 1..n) {
            var bases = 0
            for (base in 2..10) if (mirror(base, x, 0) == x) bases++
            if (bases >= 2) total += x * bases
        }
        return total
    }
}
