final class Palindromes {
    static long mirror(long base, long x) {
        long result = 0;
        for (long rest = x; rest > 0; rest /= base) result = result * base + rest % base;
        return result;
    }

    static long run(long n) {
        long total = 0;
        for (long x = 1; x <= n; x++) {
            int bases = 0;
            for (int base = 2; base <= 10; base++) {
                if (mirror(base, x) == x) bases++;
            }
            if (bases >= 2) total += x * bases;
        }
        return total;
    }
}
