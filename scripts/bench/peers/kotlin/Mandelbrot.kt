object Mandelbrot {
    private const val ONE = 16777216L

    private class Complex(val re: Long, val im: Long) {
        operator fun plus(b: Complex) = Complex(re + b.re, im + b.im)
        operator fun times(b: Complex) = Complex((re * b.re - im * b.im) / ONE, (re * b.im + im * b.re) / ONE)
        fun escaped() = re * re + im * im > 4 * ONE * ONE
    }

    private fun escapeTime(limit: Int, c: Complex): Long {
        var i = 0
        var z = Complex(0, 0)
        while (i < limit && !z.escaped()) {
            z = z * z + c
            i++
        }
        return i.toLong()
    }

    private inline fun sumBelow(n: Long, f: (Long) -> Long): Long {
        var total = 0L
        for (i in 0 until n) total += f(i)
        return total
    }

    fun run(n: Long): Long {
        fun scale(i: Long) = 3 * ONE * i / n
        fun point(x: Long, y: Long) = Complex(scale(x) - 2 * ONE, scale(y) - 3 * ONE / 2)
        return sumBelow(n) { y -> sumBelow(n) { x -> escapeTime(255, point(x, y)) } }
    }
}
