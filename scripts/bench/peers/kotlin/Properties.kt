object Properties {
    class Drawn<A>(val value: A, val seed: Long)

    class Interval(val low: Long, val high: Long)

    fun interface Gen<A> {
        fun draw(seed: Long): Drawn<A>
    }

    fun choose(low: Long, high: Long): Gen<Long> = Gen { seed -> Drawn(low + seed % (high - low + 1), seed * 48271 % 2147483647) }

    fun <A> pure(x: A): Gen<A> = Gen { seed -> Drawn(x, seed) }

    fun <A, B> Gen<A>.bind(f: (A) -> Gen<B>): Gen<B> = Gen { seed ->
        val first = draw(seed)
        f(first.value).draw(first.seed)
    }

    fun <A, B> Gen<A>.fmap(f: (A) -> B): Gen<B> = bind { pure(f(it)) }

    fun <A> either(a: Gen<A>, b: Gen<A>): Gen<A> = choose(0, 1).bind { coin -> if (coin == 0L) a else b }

    fun <A> vector(count: Long, g: Gen<A>): Gen<Cons<A>?> =
        if (count == 0L) pure(null) else g.bind { x -> vector(count - 1, g).fmap<Cons<A>?, Cons<A>?> { xs -> Cons(x, xs) } }

    fun <A> listOf(g: Gen<A>): Gen<Cons<A>?> = choose(0, 12).bind { count -> vector(count, g) }

    fun interval(width: Long): Gen<Interval> = choose(0, 999).bind { low -> choose(1, width).fmap { Interval(low, low + it) } }

    tailrec fun disjoint(xs: Cons<Interval>?): Boolean {
        if (xs == null) return true
        xs.tail.forEach { if (it.high > xs.head.low && xs.head.high > it.low) return false }
        return disjoint(xs.tail)
    }

    fun <A> failures(trials: Long, g: Gen<A>, claim: (A) -> Boolean): Long {
        var seed = 1L
        var count = 0L
        for (i in 1..trials) {
            val drawn = g.draw(seed)
            seed = drawn.seed
            if (!claim(drawn.value)) count++
        }
        return count
    }

    fun run(n: Long): Long = failures(n, listOf(either(interval(10), interval(100)))) { disjoint(it) }
}
