final class Primes {
    record Split(long twos, long odd) {}

    static final List<Long> BASES = new List<>(2L, new List<>(3L, new List<>(5L, new List<>(7L, null))));

    static long power(long base, long exponent, long modulus) {
        if (exponent == 0) return 1;
        long half = power(base * base % modulus, exponent / 2, modulus);
        return exponent % 2 == 0 ? half : half * base % modulus;
    }

    static Split splitTwos(long n) {
        if (n % 2 == 1) return new Split(0, n);
        Split half = splitTwos(n / 2);
        return new Split(half.twos + 1, half.odd);
    }

    static boolean reachesMinusOne(long n, long x, long tries) {
        for (; tries > 0; tries--, x = x * x % n) {
            if (x == n - 1) return true;
        }
        return false;
    }

    static boolean isPrime(long n) {
        Split split = splitTwos(n - 1);
        if (n % 2 != 1) return false;
        for (List<Long> bases = BASES; bases != null; bases = bases.tail) {
            long x = power(bases.head, split.odd, n);
            if (x != 1 && !reachesMinusOne(n, x, split.twos)) return false;
        }
        return true;
    }

    static long run(long n) {
        long total = 0;
        for (long candidate = 1000000001; candidate <= 1000000000 + n; candidate++) {
            if (isPrime(candidate)) total += candidate;
        }
        return total;
    }
}
