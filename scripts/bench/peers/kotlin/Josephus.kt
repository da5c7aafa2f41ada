object Josephus {
    /** A cell of a lazy list; null is the end. */
    private class Cell<A>(val head: A, val tail: Lazy<Cell<A>?>)

    private class Queue<A>(val front: Lazy<Cell<A>?>, val rear: Cons<A>?, val schedule: Lazy<Cell<A>?>) {
        fun push(x: A): Queue<A> = queue(front, Cons(x, rear), schedule)
        fun pop(): Pair<A, Queue<A>>? = front.value?.let { Pair(it.head, queue(it.tail, rear, schedule)) }
    }

    private fun <A> delay(cell: () -> Cell<A>?) = lazy(LazyThreadSafetyMode.NONE, cell)

    private fun <A> rotate(front: Lazy<Cell<A>?>, rear: Cons<A>, acc: Lazy<Cell<A>?>): Lazy<Cell<A>?> = delay {
        val cell = front.value
        val y = rear.head
        if (cell == null) Cell(y, acc) else Cell(cell.head, rotate(cell.tail, rear.tail!!, delay { Cell(y, acc) }))
    }

    private fun <A> queue(front: Lazy<Cell<A>?>, rear: Cons<A>?, schedule: Lazy<Cell<A>?>): Queue<A> {
        schedule.value?.let { return Queue(front, rear, it.tail) }
        val rotated = rotate(front, rear!!, delay { null })
        return Queue(rotated, null, rotated)
    }

    private tailrec fun eliminate(step: Long, count: Long, circle: Queue<Long>, check: Long): Long {
        val (x, rest) = circle.pop() ?: return check
        return if (count == step) eliminate(step, 1, rest, (check * 31 + x) % 1000000007)
        else eliminate(step, count + 1, rest.push(x), check)
    }

    fun run(n: Long): Long {
        var circle = Queue<Long>(delay { null }, null, delay { null })
        for (i in 1L..1000L) circle = circle.push(i)
        var check = 0L
        for (k in 1..n) check = eliminate(2 + k % 40, 1, circle, check)
        return check
    }
}
