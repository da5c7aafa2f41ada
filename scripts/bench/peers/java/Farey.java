final class Farey {
    static long between(long limit, long a, long b, long c, long d) {
        long p = a + c, q = b + d;
        return q > limit ? 0 : between(limit, a, b, p, q) + p + between(limit, p, q, c, d);
    }

    static long run(long n) {
        return between(n, 1, 3, 1, 2);
    }
}
