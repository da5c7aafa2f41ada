import java.util.function.BiFunction;

final class Warshall {
    static final long TOWNS = 60;

    static <A, B, C> List<C> zipWith(BiFunction<A, B, C> f, List<A> xs, List<B> ys) {
        List.Builder<C> result = new List.Builder<>();
        for (; xs != null && ys != null; xs = xs.tail, ys = ys.tail) result.add(f.apply(xs.head, ys.head));
        return result.before(null);
    }

    static long road(long seed, long i, long j) {
        return i == j ? 0 : (seed + i * 7919 + j * 104729) * (i + 2 * j + 1) % 997 + 1;
    }

    static List<List<Long>> roads(long seed) {
        return List.map(i -> List.map(j -> road(seed, i, j), List.range(1, TOWNS)), List.range(1, TOWNS));
    }

    static List<List<Long>> through(List<List<Long>> distances, long k) {
        List<Long> onward = List.drop(k, distances).head;
        return List.map(row -> {
            long first = List.drop(k, row).head;
            return zipWith((Long direct, Long second) -> Math.min(direct, first + second), row, onward);
        }, distances);
    }

    static List<List<Long>> shortest(List<List<Long>> distances) {
        for (long k = 0; k < TOWNS; k++) distances = through(distances, k);
        return distances;
    }

    static long run(long n) {
        long total = 0;
        for (long seed = 1; seed <= n; seed++) {
            for (var rows = shortest(roads(seed)); rows != null; rows = rows.tail) {
                total += List.fold(Long::sum, 0L, rows.head);
            }
        }
        return total;
    }
}
