object Statistics {
    private class Fold<S, A, B>(val step: (S, A) -> S, val start: S, val finish: (S) -> B) {
        fun <C> over(f: (C) -> A) = Fold<S, C, B>({ s, x -> step(s, f(x)) }, start, finish)

        fun only(p: (A) -> Boolean) = Fold<S, A, B>({ s, x -> if (p(x)) step(s, x) else s }, start, finish)

        fun <T, C, D> zip(other: Fold<T, A, C>, f: (B, C) -> D) = Fold<Pair<S, T>, A, D>(
            { (s, t), x -> Pair(step(s, x), other.step(t, x)) },
            Pair(start, other.start),
            { (s, t) -> f(finish(s), other.finish(t)) },
        )

        fun run(xs: Cons<A>?): B = finish(xs.fold(start, step))
    }

    private fun simple(start: Long, step: (Long, Long) -> Long) = Fold<Long, Long, Long>(step, start) { it }

    private fun sample(seed: Long, size: Int): Cons<Long>? =
        if (size == 0) null else Cons(seed % 10007, sample(seed * 48271 % 2147483647, size - 1))

    fun run(n: Long): Long {
        val total = simple(0) { s, x -> s + x }
        val mean = total.zip(total.over<Long> { 1L }) { s, count -> s / maxOf(1L, count) }
        val variance = mean.over<Long> { it * it }.zip(mean) { squares, m -> squares - m * m }
        val spread = simple(0, ::maxOf).zip(simple(10007, ::minOf)) { high, low -> high - low }
        val summary = variance.zip(spread.only { it % 3 == 0L }) { a, b -> a + b }
        return total.over<Long> { summary.run(sample(it, 1000)) }.run(range(1, n))
    }
}
