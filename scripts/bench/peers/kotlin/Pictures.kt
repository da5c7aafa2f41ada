object Pictures {
    fun interface Picture {
        fun at(x: Long, y: Long): Long
    }

    private const val SIDE = 65536L
    private val blank = Picture { _, _ -> 0 }
    private val fish = over(disc(16000, 20000, 5000, 255), blend(disc(30000, 30000, 26000, 180), stripes(9000, 90)))
    private val tile = over(disc(50000, 50000, 9000, 40), blend(fish, flip(turn(fish))))

    private fun disc(cx: Long, cy: Long, radius: Long, shade: Long) =
        Picture { x, y -> if ((x - cx) * (x - cx) + (y - cy) * (y - cy) <= radius * radius) shade else 0 }

    private fun stripes(width: Long, shade: Long) = Picture { x, y -> if ((x + 2 * y) / width % 2 == 0L) shade else 0 }

    private fun over(p: Picture, q: Picture) = Picture { x, y ->
        val shade = p.at(x, y)
        if (shade != 0L) shade else q.at(x, y)
    }

    private fun blend(p: Picture, q: Picture) = Picture { x, y -> (p.at(x, y) + q.at(x, y)) / 2 }

    private fun turn(p: Picture) = Picture { x, y -> p.at(y, SIDE - 1 - x) }

    private fun flip(p: Picture) = Picture { x, y -> p.at(SIDE - 1 - x, y) }

    private fun beside(p: Picture, q: Picture) =
        Picture { x, y -> if (2 * x < SIDE) p.at(2 * x, y) else q.at(2 * x - SIDE, y) }

    private fun above(p: Picture, q: Picture) =
        Picture { x, y -> if (2 * y < SIDE) p.at(x, 2 * y) else q.at(x, 2 * y - SIDE) }

    private fun quartet(p: Picture, q: Picture, r: Picture, s: Picture) = above(beside(p, q), beside(r, s))

    private fun cycle(p: Picture) = quartet(p, turn(turn(turn(p))), turn(p), turn(turn(p)))

    private fun edge(depth: Long): Picture {
        if (depth == 0L) return blank
        val inner = edge(depth - 1)
        return quartet(inner, inner, turn(tile), tile)
    }

    private fun corner(depth: Long): Picture =
        if (depth == 0L) blank else quartet(corner(depth - 1), edge(depth - 1), turn(edge(depth - 1)), cycle(fish))

    fun run(n: Long): Long {
        val picture = cycle(corner(6))
        var total = 0L
        for (row in 0 until n) {
            for (column in 0 until n) total = (total * 31 + picture.at(column * SIDE / n, row * SIDE / n)) % 1000000007
        }
        return total
    }
}
