final class Josephus {
    /** A cell of a lazy list; null is the end. */
    record Cell<A>(A head, Lazy<Cell<A>> tail) {}

    record Popped<A>(A value, Queue<A> rest) {}

    record Queue<A>(Lazy<Cell<A>> front, List<A> rear, Lazy<Cell<A>> schedule) {
        Queue<A> push(A x) {
            return queue(front, new List<>(x, rear), schedule);
        }

        Popped<A> pop() {
            Cell<A> cell = front.force();
            return cell == null ? null : new Popped<>(cell.head, queue(cell.tail, rear, schedule));
        }
    }

    static <A> Lazy<Cell<A>> rotate(Lazy<Cell<A>> front, List<A> rear, Lazy<Cell<A>> acc) {
        return new Lazy<>(() -> {
            Cell<A> cell = front.force();
            A y = rear.head;
            if (cell == null) return new Cell<>(y, acc);
            return new Cell<>(cell.head, rotate(cell.tail, rear.tail, new Lazy<>(() -> new Cell<>(y, acc))));
        });
    }

    static <A> Queue<A> queue(Lazy<Cell<A>> front, List<A> rear, Lazy<Cell<A>> schedule) {
        Cell<A> cell = schedule.force();
        if (cell != null) return new Queue<>(front, rear, cell.tail);
        Lazy<Cell<A>> rotated = rotate(front, rear, new Lazy<>(() -> null));
        return new Queue<>(rotated, null, rotated);
    }

    static long eliminate(long step, Queue<Long> circle, long check) {
        long count = 1;
        for (Popped<Long> next = circle.pop(); next != null; next = circle.pop()) {
            if (count == step) {
                count = 1;
                circle = next.rest;
                check = (check * 31 + next.value) % 1000000007;
            } else {
                count++;
                circle = next.rest.push(next.value);
            }
        }
        return check;
    }

    static long run(long n) {
        Queue<Long> circle = new Queue<>(new Lazy<>(() -> null), null, new Lazy<>(() -> null));
        for (long i = 1; i <= 1000; i++) circle = circle.push(i);
        long check = 0;
        for (long k = 1; k <= n; k++) check = eliminate(2 + k % 40, circle, check);
        return check;
    }
}
