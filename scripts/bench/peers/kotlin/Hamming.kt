object Hamming {
    private class Stream<A>(val head: A, val rest: Lazy<Stream<A>>)

    private fun <A> delay(thunk: () -> A): Lazy<A> = lazy(LazyThreadSafetyMode.NONE, thunk)

    private fun <A, B> map(f: (A) -> B, s: Stream<A>): Stream<B> {
        val rest = s.rest
        return Stream(f(s.head), delay { map(f, rest.value) })
    }

    private fun merge(xs: Stream<Long>, ys: Stream<Long>): Stream<Long> = when {
        xs.head < ys.head -> Stream(xs.head, delay { merge(xs.rest.value, ys) })
        ys.head < xs.head -> Stream(ys.head, delay { merge(xs, ys.rest.value) })
        else -> Stream(xs.head, delay { merge(xs.rest.value, ys.rest.value) })
    }

    private inline fun <A, B> foldFirst(count: Int, initial: B, stream: Stream<A>, f: (B, A) -> B): B {
        var acc = initial
        var s = stream
        repeat(count) {
            acc = f(acc, s.head)
            s = s.rest.value
        }
        return acc
    }

    private fun scale(k: Long, s: Stream<Long>): Stream<Long> = map({ x -> x * k }, s)

    private fun hamming(first: Long): Stream<Long> {
        lateinit var numbers: Stream<Long>
        numbers = Stream(first, delay { merge(scale(2, numbers), merge(scale(3, numbers), scale(5, numbers))) })
        return numbers
    }

    fun run(n: Long): Long {
        var total = 0L
        for (first in 1..n) total = foldFirst(3000, total, hamming(first)) { a, x -> (a + x) % 1000000007 }
        return total
    }
}
