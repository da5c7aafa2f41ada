final class Amicable {
    sealed interface Kind {}
    enum Plain implements Kind { DEFICIENT, ABUNDANT, PERFECT }
    record Paired(long partner) implements Kind {}

    static long aliquot(long n) {
        long rest = n, product = 1;
        for (long p = 2; p * p <= rest; p += p == 2 ? 1 : 2) {
            long powers = 1;
            for (; rest % p == 0; rest /= p) powers = powers * p + 1;
            product *= powers;
        }
        if (rest > 1) product *= rest + 1;
        return product - n;
    }

    static Kind classify(long n) {
        long s = aliquot(n);
        if (s == n) return Plain.PERFECT;
        if (s < n) return Plain.DEFICIENT;
        return aliquot(s) == n ? new Paired(s) : Plain.ABUNDANT;
    }

    static long run(long n) {
        long total = 0;
        for (long k = 2; k <= n; k++) {
            Kind kind = classify(k);
            if (kind == Plain.ABUNDANT) total += 1;
            else if (kind == Plain.PERFECT) total += k;
            else if (kind instanceof Paired paired) total += k + paired.partner;
        }
        return total;
    }
}
