import kotlin.math.abs

object Prim {
    class Town(val x: Long, val y: Long, val gap: Long) {
        fun closer(joined: Town): Town {
            val d = abs(joined.x - x) + abs(joined.y - y)
            return if (d < gap) Town(x, y, d) else this
        }
    }

    tailrec fun nearest(best: Town, others: Cons<Town>?, towns: Cons<Town>?): Pair<Town, Cons<Town>?> = when {
        towns == null -> Pair(best, others)
        towns.head.gap < best.gap -> nearest(towns.head, Cons(best, others), towns.tail)
        else -> nearest(best, Cons(towns.head, others), towns.tail)
    }

    tailrec fun span(cost: Long, towns: Cons<Town>?): Long {
        if (towns == null) return cost
        val (joined, others) = nearest(towns.head, null, towns.tail)
        return span(cost + joined.gap, others.map { it.closer(joined) })
    }

    fun scatter(count: Int, seed: Long): Cons<Town>? =
        if (count == 0) null
        else Cons(Town(seed % 10000, seed / 10000 % 10000, 20000), scatter(count - 1, seed * 48271 % 2147483647))

    fun run(n: Long): Long {
        var total = 0L
        for (k in 1..n) total += span(0, Cons(Town(5000, 5000, 0), scatter(299, k)))
        return total
    }
}
