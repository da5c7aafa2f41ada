object RealTime {
    class Cell<A>(val head: A, val tail: Lazy<Cell<A>?>)
    class Queue<A>(val front: Lazy<Cell<A>?>, val rear: Cons<A>?, val schedule: Lazy<Cell<A>?>)

    fun <A> delay(f: () -> Cell<A>?): Lazy<Cell<A>?> = lazy(LazyThreadSafetyMode.NONE, f)

    fun <A> rotate(front: Lazy<Cell<A>?>, rear: Cons<A>?, acc: Lazy<Cell<A>?>): Lazy<Cell<A>?> = delay {
        val cell = front.value
        val y = rear!!.head
        if (cell == null) Cell(y, acc) else Cell(cell.head, rotate(cell.tail, rear.tail, delay { Cell(y, acc) }))
    }

    fun <A> step(front: Lazy<Cell<A>?>, rear: Cons<A>?, schedule: Lazy<Cell<A>?>): Queue<A> {
        val cell = schedule.value
        if (cell != null) return Queue(front, rear, cell.tail)
        val rotated = rotate(front, rear, delay<A> { null })
        return Queue(rotated, null, rotated)
    }

    fun <A> push(x: A, q: Queue<A>) = step(q.front, Cons(x, q.rear), q.schedule)

    fun <A> pop(q: Queue<A>): Pair<A, Queue<A>> {
        val cell = q.front.value!!
        return Pair(cell.head, step(cell.tail, q.rear, q.schedule))
    }

    fun run(n: Long): Long {
        var queue = Queue(delay<Long> { null }, null, delay<Long> { null })
        repeat(500) { queue = push(0L, queue) }
        var window = 0L
        var check = 0L
        for (i in 1..n) {
            val x = i * 7919 % 10007
            val (old, rest) = pop(push(x, queue))
            queue = rest
            window += x - old
            check = (check + window) % 1000000007
        }
        return check
    }
}
