object LookSay {
    /** Null is the end of a stream. */
    private class Stream<A>(val head: A, val rest: Lazy<Stream<A>?>)

    private class Run<A>(val count: Long, val value: A)

    private fun <A> delay(thunk: () -> A): Lazy<A> = lazy(LazyThreadSafetyMode.NONE, thunk)

    private fun <A> prepend(xs: Cons<A>?, rest: Lazy<Stream<A>?>): Stream<A>? =
        if (xs == null) rest.value else Stream(xs.head, delay { prepend(xs.tail, rest) })

    private fun <A, B> concatMap(stream: Stream<A>?, f: (A) -> Cons<B>?): Stream<B>? =
        if (stream == null) null else prepend(f(stream.head), delay { concatMap(stream.rest.value, f) })

    private fun <A> runs(stream: Stream<A>?): Stream<Run<A>>? =
        if (stream == null) null else extend(stream.head, 1, stream.rest.value)

    private tailrec fun <A> extend(x: A, count: Long, stream: Stream<A>?): Stream<Run<A>> =
        if (stream != null && x == stream.head) extend(x, count + 1, stream.rest.value)
        else Stream(Run(count, x), delay { runs(stream) })

    private inline fun <A, B> Stream<A>?.fold(initial: B, f: (B, A) -> B): B {
        var acc = initial
        var stream = this
        while (stream != null) {
            acc = f(acc, stream.head)
            stream = stream.rest.value
        }
        return acc
    }

    private fun say(stream: Stream<Long>?): Stream<Long>? =
        concatMap(runs(stream)) { Cons(it.count, Cons(it.value, null)) }

    private tailrec fun term(index: Int, stream: Stream<Long>?): Stream<Long>? =
        if (index == 0) stream else term(index - 1, say(stream))

    private fun round(seed: Long): Long =
        term(30, Stream(seed % 10, delay { null })).fold(0L) { total, digit -> (total * 10 + digit) % 1000000007 }

    fun run(n: Long): Long = range(1, n).fold(0L) { a, seed -> a + round(seed) }
}
