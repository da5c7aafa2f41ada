final class Dragon {
    enum Turn { LEFT, RIGHT }

    record Stream<A>(A head, Lazy<Stream<A>> rest) {}

    static Stream<Turn> alternate(Turn turn) {
        return new Stream<>(turn, new Lazy<>(() -> alternate(turn == Turn.LEFT ? Turn.RIGHT : Turn.LEFT)));
    }

    static <A> Stream<A> interleave(Stream<A> s, Lazy<Stream<A>> others) {
        Lazy<Stream<A>> rest = s.rest;
        return new Stream<>(s.head, new Lazy<>(() -> interleave(others.force(), rest)));
    }

    static Stream<Turn> turns() {
        return interleave(alternate(Turn.RIGHT), new Lazy<>(Dragon::turns));
    }

    static long run(long n) {
        long x = 0, y = 0, dx = 1, dy = 0, reach = 0;
        for (Stream<Turn> s = turns(); n > 0; n--, s = s.rest.force()) {
            reach = (reach + Math.abs(x) + Math.abs(y)) % 1000000007;
            x += dx;
            y += dy;
            long old = dx;
            dx = s.head == Turn.LEFT ? -dy : dy;
            dy = s.head == Turn.LEFT ? old : -old;
        }
        return reach;
    }
}
