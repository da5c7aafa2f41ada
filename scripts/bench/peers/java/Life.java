import java.util.function.BinaryOperator;

final class Life {
    static final long SIDE = 64;

    interface TernaryOperator<A> {
        A apply(A x, A y, A z);
    }

    static <A> List<A> zipWith3(TernaryOperator<A> f, List<A> xs, List<A> ys, List<A> zs) {
        List.Builder<A> result = new List.Builder<>();
        for (; xs != null && ys != null && zs != null; xs = xs.tail, ys = ys.tail, zs = zs.tail) {
            result.add(f.apply(xs.head, ys.head, zs.head));
        }
        return result.before(null);
    }

    static <A> List<A> zipWith(BinaryOperator<A> f, List<A> xs, List<A> ys) {
        List.Builder<A> result = new List.Builder<>();
        for (; xs != null && ys != null; xs = xs.tail, ys = ys.tail) result.add(f.apply(xs.head, ys.head));
        return result.before(null);
    }

    static <A> List<A> withNeighbours(TernaryOperator<A> f, A edge, List<A> xs) {
        return zipWith3(f, new List<>(edge, xs), xs, List.append(xs.tail, new List<>(edge, null)));
    }

    static long rule(long cell, long block) {
        return block == 3 || block == 4 && cell == 1 ? 1 : 0;
    }

    static List<Long> nextRow(List<Long> above, List<Long> row, List<Long> below) {
        TernaryOperator<Long> add3 = (a, b, c) -> a + b + c;
        return zipWith(Life::rule, row, withNeighbours(add3, 0L, zipWith3(add3, above, row, below)));
    }

    static long sum(List<Long> xs) {
        long total = 0;
        for (; xs != null; xs = xs.tail) total += xs.head;
        return total;
    }

    static long run(long n) {
        List<Long> places = List.range(1, SIDE), blank = List.map(x -> 0L, places);
        List<List<Long>> board =
            List.map(y -> List.map(x -> (x * x * 31 + y * y * y * 17 + x * y) % 101 % 2, places), places);
        long total = 0;
        for (long generation = 1; generation <= n; generation++) {
            total += sum(List.map(Life::sum, board));
            board = withNeighbours(Life::nextRow, blank, board);
        }
        return total;
    }
}
