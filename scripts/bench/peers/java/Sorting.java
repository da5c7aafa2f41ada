import java.util.function.BiPredicate;

final class Sorting {
    static List<Long> randoms(long count, long seed) {
        List.Builder<Long> result = new List.Builder<>();
        for (; count != 0; count--, seed = seed * 48271 % 2147483647) result.add(seed % 100000);
        return result.before(null);
    }

    static <A> List<A> merge(BiPredicate<A, A> less, List<A> xs, List<A> ys) {
        List.Builder<A> result = new List.Builder<>();
        while (xs != null && ys != null) {
            if (less.test(ys.head, xs.head)) {
                result.add(ys.head);
                ys = ys.tail;
            } else {
                result.add(xs.head);
                xs = xs.tail;
            }
        }
        return result.before(xs == null ? ys : xs);
    }

    static <A> List<A> mergeSort(BiPredicate<A, A> less, List<A> xs) {
        long half = List.length(xs) / 2;
        if (half == 0) return xs;
        return merge(less, mergeSort(less, List.take(half, xs)), mergeSort(less, List.drop(half, xs)));
    }

    static <A> List<A> quickSort(BiPredicate<A, A> less, List<A> xs) {
        if (xs == null) return null;
        A pivot = xs.head;
        List<A> smaller = List.filter(x -> less.test(x, pivot), xs.tail);
        List<A> larger = List.filter(x -> !less.test(x, pivot), xs.tail);
        return List.append(quickSort(less, smaller), new List<>(pivot, quickSort(less, larger)));
    }

    static long checksum(long total, List<Long> xs) {
        return List.fold((a, x) -> (a * 31 + x) % 1000000007, total, xs);
    }

    static long run(long n) {
        long total = 0;
        for (long seed = 1; seed <= n; seed++) {
            List<Long> xs = randoms(2000, seed);
            total = checksum(total, mergeSort((a, b) -> a < b, xs));
            total = checksum(total, quickSort((a, b) -> a > b, xs));
        }
        return total;
    }
}
