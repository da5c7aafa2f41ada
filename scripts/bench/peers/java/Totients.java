final class Totients {
    static long gcd(long a, long b) {
        while (b != 0) {
            long rest = a % b;
            a = b;
            b = rest;
        }
        return a;
    }

    static long totient(long k) {
        return List.length(List.filter(x -> gcd(k, x) == 1, List.range(1, k)));
    }

    static long run(long n) {
        return List.fold(Long::sum, 0L, List.map(Totients::totient, List.range(1, n)));
    }
}
