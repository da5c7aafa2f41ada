final class Peano {
    static long plus(long x, long y) {
        for (; x != 0; x--) y++;
        return y;
    }

    static long fibonacci(long n) {
        if (n == 0) return 0;
        if (n - 1 == 0) return 1;
        return plus(fibonacci(n - 1), fibonacci(n - 2));
    }

    static long run(long n) {
        return fibonacci(n);
    }
}
