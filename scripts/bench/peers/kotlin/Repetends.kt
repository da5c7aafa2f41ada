object Repetends {
    fun period(d: Long): Long {
        var m = d
        while (m % 2 == 0L) m /= 2
        while (m % 5 == 0L) m /= 5
        var digits = if (m == 1L) 0L else 1L
        var rest = 10 % m
        while (rest > 1) {
            rest = rest * 10 % m
            digits++
        }
        return digits
    }

    fun run(n: Long): Long {
        var total = 0L
        for (d in 2..n) total += period(d)
        return total
    }
}
