final class Fannkuch {
    record Picked(Long chosen, List<Long> others) {}

    static long factorial(long k) {
        return k == 0 ? 1 : k * factorial(k - 1);
    }

    static Picked pick(long i, List<Long> xs) {
        if (i == 0) return new Picked(xs.head, xs.tail);
        Picked picked = pick(i - 1, xs.tail);
        return new Picked(picked.chosen, new List<>(xs.head, picked.others));
    }

    static List<Long> permutation(long index, long size, List<Long> xs) {
        if (size == 0) return null;
        Picked picked = pick(index % size, xs);
        return new List<>(picked.chosen, permutation(index / size, size - 1, picked.others));
    }

    static List<Long> flip(long k, List<Long> xs) {
        return List.append(List.reverse(List.take(k, xs)), List.drop(k, xs));
    }

    static long flips(List<Long> stack) {
        long count = 0;
        for (; stack != null && stack.head != 1; count++) stack = flip(stack.head, stack);
        return count;
    }

    static long run(long n) {
        long size = 11, orders = factorial(size), most = 0, total = 0;
        List<Long> pancakes = List.range(1, size);
        for (long i = 0; i < n; i++) {
            long count = flips(permutation(i * 7919 % orders, size, pancakes));
            most = Math.max(most, count);
            total += count;
        }
        return total * 100 + most;
    }
}
