object Taxicab {
    private class Stream<A>(val head: A, val rest: Lazy<Stream<A>>)
    private class Sides(val i: Long, val j: Long)

    private fun interface Weight<A> {
        operator fun invoke(x: A): Long
    }

    private fun <A> delay(thunk: () -> A): Lazy<A> = lazy(LazyThreadSafetyMode.NONE, thunk)

    private fun <A> merge(weight: Weight<A>, xs: Stream<A>, ys: Stream<A>): Stream<A> =
        if (weight(xs.head) <= weight(ys.head)) Stream(xs.head, delay { merge(weight, xs.rest.value, ys) })
        else Stream(ys.head, delay { merge(weight, xs, ys.rest.value) })

    private fun row(i: Long, j: Long): Stream<Sides> = Stream(Sides(i, j), delay { row(i, j + 1) })

    private fun pairs(weight: Weight<Sides>, i: Long): Stream<Sides> =
        Stream(Sides(i, i), delay { merge(weight, row(i, i + 1), pairs(weight, i + 1)) })

    private fun cubes(p: Sides): Long = p.i * p.i * p.i + p.j * p.j * p.j

    private tailrec fun repeats(count: Long, previous: Long, total: Long, s: Stream<Sides>): Long {
        if (count == 0L) return total
        val w = cubes(s.head)
        if (w == previous) return repeats(count - 1, w, total + w, s.rest.value)
        return repeats(count, w, total, s.rest.value)
    }

    fun run(n: Long): Long = repeats(n, 0, 0, pairs({ cubes(it) }, 1))
}
