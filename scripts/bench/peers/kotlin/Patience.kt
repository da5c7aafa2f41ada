object Patience {
    private fun deal(x: Long, below: Cons<Long>?, piles: Cons<Cons<Long>>?): Cons<Cons<Long>> = when {
        piles == null -> Cons(Cons(x, below), null)
        piles.head.head < x -> Cons(piles.head, deal(x, piles.head, piles.tail))
        else -> Cons(Cons(x, below), piles.tail)
    }

    private fun longest(xs: Cons<Long>?): Cons<Long>? =
        xs.fold<Long, Cons<Cons<Long>>?>(null) { piles, x -> deal(x, null, piles) }.reverse()?.head.reverse()

    private fun sample(seed: Long, size: Int): Cons<Long>? =
        if (size == 0) null else Cons(seed % 10007, sample(seed * 48271 % 2147483647, size - 1))

    fun run(n: Long): Long = range(1, n).fold(0L) { total, k ->
        longest(sample(k, 1000)).fold(total) { a, x -> (a * 31 + x) % 1000000007 }
    }
}
