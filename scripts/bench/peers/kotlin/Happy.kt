object Happy {
    private tailrec fun squares(k: Long, sum: Long = 0): Long {
        if (k == 0L) return sum
        val digit = k % 10
        return squares(k / 10, sum + digit * digit)
    }

    private fun happy(start: Long): Boolean {
        var slow = start
        var fast = squares(start)
        while (fast != 1L && slow != fast) {
            slow = squares(slow)
            fast = squares(squares(fast))
        }
        return fast == 1L
    }

    fun run(n: Long): Long {
        var total = 0L
        for (k in 1..n) if (happy(k)) total += k
        return total
    }
}
