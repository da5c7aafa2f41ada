final class Repetends {
    static long period(long d) {
        long m = d;
        while (m % 2 == 0) m /= 2;
        while (m % 5 == 0) m /= 5;
        long digits = m == 1 ? 0 : 1;
        for (long rest = 10 % m; rest > 1; rest = rest * 10 % m) digits++;
        return digits;
    }

    static long run(long n) {
        long total = 0;
        for (long d = 2; d <= n; d++) total += period(d);
        return total;
    }
}
