final class Hofstadter {
    static long female(long n) {
        return n == 0 ? 1 : n - male(female(n - 1));
    }

    static long male(long n) {
        return n == 0 ? 0 : n - female(male(n - 1));
    }

    static long run(long n) {
        long total = 0;
        for (long i = n; i >= 0; i--) {
            long f = female(i), m = male(i);
            total += f == m ? f : 1000 * i;
        }
        return total;
    }
}
