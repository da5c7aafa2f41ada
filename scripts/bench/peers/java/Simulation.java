final class Simulation {
    /** A pairing heap; null is the empty heap. */
    record Heap<A>(long time, A value, List<Heap<A>> later) {}
    record Queue<A>(List<A> front, List<A> back) {}
    record Popped<A>(A value, Queue<A> others) {}
    record Waiter(long loom, long since) {}
    sealed interface Event {}
    record Breaks(long loom) implements Event {}
    record Mended(long loom) implements Event {}

    static <A> Heap<A> meld(Heap<A> a, Heap<A> b) {
        if (a == null) return b;
        if (b == null) return a;
        if (a.time <= b.time) return new Heap<>(a.time, a.value, new List<>(b, a.later));
        return new Heap<>(b.time, b.value, new List<>(a, b.later));
    }

    static <A> Heap<A> meldPairs(List<Heap<A>> heaps) {
        if (heaps == null) return null;
        if (heaps.tail == null) return heaps.head;
        return meld(meld(heaps.head, heaps.tail.head), meldPairs(heaps.tail.tail));
    }

    static <A> Heap<A> schedule(long time, A event, Heap<A> agenda) {
        return meld(new Heap<>(time, event, null), agenda);
    }

    static <A> Queue<A> push(A x, Queue<A> queue) {
        return new Queue<>(queue.front, new List<>(x, queue.back));
    }

    static <A> Popped<A> pop(Queue<A> queue) {
        if (queue.front != null) return new Popped<>(queue.front.head, new Queue<>(queue.front.tail, queue.back));
        return queue.back == null ? null : pop(new Queue<>(List.reverse(queue.back), null));
    }

    static long run(long n) {
        Heap<Event> agenda = null;
        for (long loom = 1; loom <= 1000; loom++) agenda = schedule(loom * 7919 % 5000, new Breaks(loom), agenda);
        Queue<Waiter> waiting = new Queue<>(null, null);
        long idle = 20, r = 1, waited = 0;
        for (; n > 0 && agenda != null; n--) {
            long now = agenda.time;
            Event event = agenda.value;
            r = r * 48271 % 2147483647;
            agenda = meldPairs(agenda.later);
            if (event instanceof Breaks b) {
                if (idle > 0) {
                    agenda = schedule(now + 1 + r % 200, new Mended(b.loom), agenda);
                    idle--;
                } else {
                    waiting = push(new Waiter(b.loom, now), waiting);
                }
            } else if (event instanceof Mended m) {
                agenda = schedule(now + 1 + r / 200 % (9500 + m.loom), new Breaks(m.loom), agenda);
                Popped<Waiter> next = pop(waiting);
                if (next == null) {
                    idle++;
                } else {
                    agenda = schedule(now + 1 + r % 200, new Mended(next.value.loom), agenda);
                    waiting = next.others;
                    waited += now - next.value.since;
                }
            }
        }
        return waited;
    }
}
