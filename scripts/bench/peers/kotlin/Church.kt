object Church {
    private fun interface Numeral<A> {
        operator fun invoke(f: (A) -> A, x: A): A
    }

    private fun <A> zero() = Numeral<A> { _, x -> x }
    private fun <A> next(n: Numeral<A>) = Numeral<A> { f, x -> f(n(f, x)) }
    private fun <A> add(m: Numeral<A>, n: Numeral<A>) = Numeral<A> { f, x -> m(f, n(f, x)) }
    private fun <A> mul(m: Numeral<A>, n: Numeral<A>) = Numeral<A> { f, x -> m({ y -> n(f, y) }, x) }
    private fun <A> church(k: Long): Numeral<A> = if (k == 0L) zero() else next(church(k - 1))

    fun run(n: Long): Long {
        val c = church<Long>(n)
        return add(mul(c, mul(c, c)), c)({ x -> (x * 5 + 1) % 1000003 }, 0L)
    }
}
