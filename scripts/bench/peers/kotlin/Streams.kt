@file:Suppress("NON_TAIL_RECURSIVE_CALL")

object Streams {
    private class Stream<A>(val head: A, val rest: Lazy<Stream<A>>)

    private fun interface Test<A> {
        operator fun invoke(x: A): Boolean
    }

    private fun <A> delay(thunk: () -> A): Lazy<A> = lazy(LazyThreadSafetyMode.NONE, thunk)

    private fun from(n: Long): Stream<Long> = Stream(n, delay { from(n + 1) })

    private tailrec fun <A> keep(p: Test<A>, s: Stream<A>): Stream<A> {
        val rest = s.rest
        return if (p(s.head)) Stream(s.head, delay { keep(p, rest.value) }) else keep(p, rest.value)
    }

    private fun sieve(s: Stream<Long>): Stream<Long> {
        val p = s.head
        val rest = s.rest
        return Stream(p, delay { sieve(keep({ x -> x % p != 0L }, rest.value)) })
    }

    private tailrec fun <A> nth(n: Long, s: Stream<A>): A = if (n == 0L) s.head else nth(n - 1, s.rest.value)

    fun run(n: Long): Long = nth(n, sieve(from(2)))
}
