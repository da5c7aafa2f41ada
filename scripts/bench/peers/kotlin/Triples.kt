object Triples {
    private fun triangles(perimeter: Long): Long {
        var count = 0L
        for (a in 1..perimeter / 3) {
            val above = perimeter * (perimeter - 2 * a)
            val below = 2 * (perimeter - a)
            if (above % below == 0L && a < above / below) count++
        }
        return count
    }

    fun run(n: Long): Long {
        var best = 0L
        var most = 0L
        for (perimeter in 1..n) {
            val count = triangles(perimeter)
            if (count > most) {
                most = count
                best = perimeter
            }
        }
        return best * 1000 + most
    }
}
