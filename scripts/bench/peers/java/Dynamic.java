import java.util.function.BiFunction;

final class Dynamic {
    record Item(long weight, long worth) {}

    static List<Long> randoms(long count, long limit, long seed) {
        List.Builder<Long> result = new List.Builder<>();
        for (; count != 0; count--, seed = seed * 48271 % 2147483647) result.add(seed % limit);
        return result.before(null);
    }

    static long last(List<Long> row) {
        return List.fold((a, x) -> x, 0L, row);
    }

    static List<Long> nextRow(List<Long> row, long x, List<Long> ys) {
        List.Builder<Long> result = new List.Builder<>();
        long diagonal = row.head;
        long left = diagonal + 1;
        result.add(left);
        for (List<Long> above = row.tail; ys != null && above != null; ys = ys.tail, above = above.tail) {
            long up = above.head;
            left = Math.min(Math.min(left, up) + 1, x == ys.head ? diagonal : diagonal + 1);
            result.add(left);
            diagonal = up;
        }
        return result.before(null);
    }

    static long distance(List<Long> xs, List<Long> ys) {
        return last(List.fold((row, x) -> nextRow(row, x, ys), List.range(0, List.length(ys)), xs));
    }

    static <A, B, C> List<C> zipWith(BiFunction<A, B, C> f, List<A> xs, List<B> ys) {
        List.Builder<C> result = new List.Builder<>();
        for (; xs != null && ys != null; xs = xs.tail, ys = ys.tail) result.add(f.apply(xs.head, ys.head));
        return result.before(null);
    }

    static List<Long> consider(List<Long> best, Item item) {
        return List.append(
            List.take(item.weight, best),
            zipWith((without, rest) -> Math.max(without, rest + item.worth), List.drop(item.weight, best), best));
    }

    static long knapsack(long capacity, List<Item> items) {
        return last(List.fold(Dynamic::consider, List.map(x -> 0L, List.range(0, capacity)), items));
    }

    static long run(long n) {
        long total = 0;
        for (long seed = 1; seed <= n; seed++) {
            List<Item> items = List.map(r -> new Item(r % 50 + 1, r / 50), randoms(100, 5000, seed));
            total += distance(randoms(300, 4, seed), randoms(300, 4, seed + n)) + knapsack(1000, items);
        }
        return total;
    }
}
