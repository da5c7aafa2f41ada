final class Ackermann {
    static long ack(long x, long y) {
        for (; x != 0; x--) y = y == 0 ? 1 : ack(x, y - 1);
        return y + 1;
    }

    static long run(long n) {
        return ack(3, n);
    }
}
