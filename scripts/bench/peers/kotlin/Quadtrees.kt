object Quadtrees {
    private sealed class Quad
    private object White : Quad()
    private object Black : Quad()
    private class Four(val a: Quad, val b: Quad, val c: Quad, val d: Quad) : Quad()

    private fun four(a: Quad, b: Quad, c: Quad, d: Quad): Quad =
        if (a !is Four && a === b && a === c && a === d) a else Four(a, b, c, d)

    private fun box(x0: Long, y0: Long, x1: Long, y1: Long, size: Long): Quad {
        if (x1 <= 0 || y1 <= 0 || x0 >= size || y0 >= size) return White
        if (x0 <= 0 && y0 <= 0 && x1 >= size && y1 >= size) return Black
        val h = size / 2
        return four(
            box(x0, y0, x1, y1, h), box(x0 - h, y0, x1 - h, y1, h),
            box(x0 - h, y0 - h, x1 - h, y1 - h, h), box(x0, y0 - h, x1, y1 - h, h),
        )
    }

    private fun invert(q: Quad): Quad = when (q) {
        is White -> Black
        is Black -> White
        is Four -> Four(invert(q.a), invert(q.b), invert(q.c), invert(q.d))
    }

    private fun flip(p: Quad, q: Quad): Quad = when {
        p is Four && q is Four -> four(flip(p.a, q.a), flip(p.b, q.b), flip(p.c, q.c), flip(p.d, q.d))
        p === White -> q
        q === White -> p
        else -> invert(if (p === Black) q else p)
    }

    private fun rotate(q: Quad): Quad = if (q is Four) Four(rotate(q.d), rotate(q.a), rotate(q.b), rotate(q.c)) else q

    private fun area(pixels: Long, q: Quad): Long {
        if (q !is Four) return if (q === Black) pixels else 0
        val p = pixels / 4
        return area(p, q.a) + area(p, q.b) + area(p, q.c) + area(p, q.d)
    }

    fun run(n: Long): Long {
        var image: Quad = White
        var total = 0L
        for (k in 1..n) {
            val x = k * 37 % 101
            val y = k * 53 % 103
            image = rotate(flip(image, box(x, y, x + k % 59, y + k % 61, 128)))
            total += area(16384, image)
        }
        return total
    }
}
