import kotlin.math.abs

object Dragon {
    enum class Turn { LEFT, RIGHT }

    class Stream<A>(val head: A, val rest: Lazy<Stream<A>>)

    fun <A> delay(thunk: () -> A): Lazy<A> = lazy(LazyThreadSafetyMode.NONE, thunk)

    fun alternate(turn: Turn): Stream<Turn> = Stream(turn, delay { alternate(if (turn == Turn.LEFT) Turn.RIGHT else Turn.LEFT) })

    fun <A> interleave(s: Stream<A>, others: Lazy<Stream<A>>): Stream<A> {
        val rest = s.rest
        return Stream(s.head, delay { interleave(others.value, rest) })
    }

    fun turns(): Stream<Turn> = interleave(alternate(Turn.RIGHT), delay { turns() })

    tailrec fun walk(steps: Long, s: Stream<Turn>, x: Long, y: Long, dx: Long, dy: Long, reach: Long): Long {
        if (steps == 0L) return reach
        val far = (reach + abs(x) + abs(y)) % 1000000007
        return if (s.head == Turn.LEFT) walk(steps - 1, s.rest.value, x + dx, y + dy, -dy, dx, far)
        else walk(steps - 1, s.rest.value, x + dx, y + dy, dy, -dx, far)
    }

    fun run(n: Long): Long = walk(n, turns(), 0, 0, 1, 0, 0)
}
