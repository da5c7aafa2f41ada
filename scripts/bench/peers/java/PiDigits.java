final class PiDigits {
    static final long BASE = 1000000000;

    static List<Long> divide(List<Long> xs, long d) {
        List.Builder<Long> result = new List.Builder<>();
        for (long carry = 0; xs != null; xs = xs.tail) {
            long v = carry * BASE + xs.head;
            result.add(v / d);
            carry = v % d;
        }
        return result.before(null);
    }

    static List<Long> addTimes(long k, List<Long> xs, List<Long> ys) {
        List.Builder<Long> result = new List.Builder<>();
        for (; xs != null && ys != null; xs = xs.tail, ys = ys.tail) result.add(xs.head + k * ys.head);
        return result.before(null);
    }

    static List<Long> settle(List<Long> limbs) {
        List<Long> out = null;
        long carry = 0;
        for (List<Long> xs = List.reverse(limbs); xs != null; xs = xs.tail) {
            out = new List<>(Math.floorMod(xs.head + carry, BASE), out);
            carry = Math.floorDiv(xs.head + carry, BASE);
        }
        return out;
    }

    static boolean isZero(List<Long> xs) {
        for (; xs != null; xs = xs.tail) if (xs.head != 0) return false;
        return true;
    }

    static List<Long> arctan(long factor, long x, long size) {
        List<Long> total = divide(new List<>(factor, List.map(i -> 0L, List.range(1, size))), x);
        List<Long> power = divide(total, x * x);
        for (long k = 3, sign = -1; !isZero(power); k += 2, sign = -sign) {
            total = addTimes(sign, total, divide(power, k));
            power = divide(power, x * x);
        }
        return total;
    }

    static long run(long n) {
        List<Long> pi = settle(addTimes(-1, arctan(16, 5, n + 1), arctan(4, 239, n + 1)));
        return List.fold((a, limb) -> (a * 31 + limb) % 1000000007, 0L, List.take(n + 1, pi));
    }
}
