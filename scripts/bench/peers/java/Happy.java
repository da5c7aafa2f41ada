final class Happy {
    static long squares(long k) {
        long sum = 0;
        for (; k != 0; k /= 10) {
            long digit = k % 10;
            sum += digit * digit;
        }
        return sum;
    }

    static boolean happy(long start) {
        long slow = start, fast = squares(start);
        while (fast != 1 && slow != fast) {
            slow = squares(slow);
            fast = squares(squares(fast));
        }
        return fast == 1;
    }

    static long run(long n) {
        long total = 0;
        for (long k = 1; k <= n; k++) {
            if (happy(k)) total += k;
        }
        return total;
    }
}
