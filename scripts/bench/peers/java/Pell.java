final class Pell {
    static long root(long n) {
        long x = n, y = (n + 1) / 2;
        while (y < x) {
            x = y;
            y = (x + n / x) / 2;
        }
        return x;
    }

    static long period(long n) {
        long first = root(n), steps = 0;
        if (first * first == n) return 0;
        for (long m = 0, d = 1, a = first; a != 2 * first; steps++) {
            m = d * a - m;
            d = (n - m * m) / d;
            a = (first + m) / d;
        }
        return steps;
    }

    static long run(long n) {
        long odd = 0, longest = 0;
        for (long k = 2; k <= n; k++) {
            long p = period(k);
            if (p % 2 == 1) odd++;
            longest = Math.max(longest, p);
        }
        return odd * 10000 + longest;
    }
}
