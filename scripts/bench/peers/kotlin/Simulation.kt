object Simulation {
    /** A pairing heap; null is the empty heap. */
    class Heap<A>(val time: Long, val value: A, val later: Cons<Heap<A>>?)
    class Queue<A>(val front: Cons<A>?, val back: Cons<A>?)
    class Popped<A>(val value: A, val others: Queue<A>)
    class Waiter(val loom: Long, val since: Long)
    sealed class Event
    class Breaks(val loom: Long) : Event()
    class Mended(val loom: Long) : Event()

    private fun <A> meld(a: Heap<A>, b: Heap<A>?): Heap<A> = when {
        b == null -> a
        a.time <= b.time -> Heap(a.time, a.value, Cons(b, a.later))
        else -> Heap(b.time, b.value, Cons(a, b.later))
    }

    private fun <A> meldPairs(heaps: Cons<Heap<A>>?): Heap<A>? {
        if (heaps == null) return null
        val second = heaps.tail ?: return heaps.head
        return meld(meld(heaps.head, second.head), meldPairs(second.tail))
    }

    private fun schedule(time: Long, event: Event, agenda: Heap<Event>?) = meld(Heap(time, event, null), agenda)

    private fun <A> push(x: A, queue: Queue<A>) = Queue(queue.front, Cons(x, queue.back))

    private tailrec fun <A> pop(queue: Queue<A>): Popped<A>? = when {
        queue.front != null -> Popped(queue.front.head, Queue(queue.front.tail, queue.back))
        queue.back == null -> null
        else -> pop(Queue(queue.back.reverse(), null))
    }

    private tailrec fun simulate(
        events: Long, agenda: Heap<Event>?, waiting: Queue<Waiter>, idle: Long, seed: Long, waited: Long,
    ): Long {
        if (agenda == null || events == 0L) return waited
        val now = agenda.time
        val r = seed * 48271 % 2147483647
        val rest = meldPairs(agenda.later)
        fun mend(loom: Long, heap: Heap<Event>?) = schedule(now + 1 + r % 200, Mended(loom), heap)
        return when (val event = agenda.value) {
            is Breaks ->
                if (idle > 0) simulate(events - 1, mend(event.loom, rest), waiting, idle - 1, r, waited)
                else simulate(events - 1, rest, push(Waiter(event.loom, now), waiting), idle, r, waited)
            is Mended -> {
                val running = schedule(now + 1 + r / 200 % (9500 + event.loom), Breaks(event.loom), rest)
                val next = pop(waiting)
                if (next == null) simulate(events - 1, running, waiting, idle + 1, r, waited)
                else simulate(events - 1, mend(next.value.loom, running), next.others, idle, r, waited + now - next.value.since)
            }
        }
    }

    fun run(n: Long): Long {
        var agenda: Heap<Event>? = null
        for (loom in 1L..1000L) agenda = schedule(loom * 7919 % 5000, Breaks(loom), agenda)
        return simulate(n, agenda, Queue(null, null), 20, 1, 0)
    }
}
