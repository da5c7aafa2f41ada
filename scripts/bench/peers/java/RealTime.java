final class RealTime {
    record Cell<A>(A head, Lazy<Cell<A>> tail) {}
    record Queue<A>(Lazy<Cell<A>> front, List<A> rear, Lazy<Cell<A>> schedule) {}
    record Popped<A>(A value, Queue<A> rest) {}

    static <A> Lazy<Cell<A>> rotate(Lazy<Cell<A>> front, List<A> rear, Lazy<Cell<A>> acc) {
        return new Lazy<>(() -> {
            Cell<A> cell = front.force();
            A y = rear.head;
            if (cell == null) return new Cell<>(y, acc);
            return new Cell<>(cell.head, rotate(cell.tail, rear.tail, new Lazy<>(() -> new Cell<>(y, acc))));
        });
    }

    static <A> Queue<A> step(Lazy<Cell<A>> front, List<A> rear, Lazy<Cell<A>> schedule) {
        Cell<A> cell = schedule.force();
        if (cell != null) return new Queue<>(front, rear, cell.tail);
        Lazy<Cell<A>> rotated = rotate(front, rear, new Lazy<>(() -> null));
        return new Queue<>(rotated, null, rotated);
    }

    static <A> Queue<A> push(A x, Queue<A> q) {
        return step(q.front, new List<>(x, q.rear), q.schedule);
    }

    static <A> Popped<A> pop(Queue<A> q) {
        Cell<A> cell = q.front.force();
        return new Popped<>(cell.head, step(cell.tail, q.rear, q.schedule));
    }

    static long run(long n) {
        Queue<Long> queue = new Queue<>(new Lazy<>(() -> null), null, new Lazy<>(() -> null));
        for (int i = 0; i < 500; i++) queue = push(0L, queue);
        long window = 0, check = 0;
        for (long i = 1; i <= n; i++) {
            long x = i * 7919 % 10007;
            Popped<Long> popped = pop(push(x, queue));
            queue = popped.rest;
            window += x - popped.value;
            check = (check + window) % 1000000007;
        }
        return check;
    }
}
