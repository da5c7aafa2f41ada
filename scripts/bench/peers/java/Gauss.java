import java.util.function.LongBinaryOperator;

final class Gauss {
    static final long PRIME = 1000003;

    static long power(long x, long e) {
        if (e == 0) return 1;
        long half = power(x * x % PRIME, e / 2);
        return e % 2 == 0 ? half : x * half % PRIME;
    }

    static List<Long> zipWith(LongBinaryOperator f, List<Long> xs, List<Long> ys) {
        List.Builder<Long> result = new List.Builder<>();
        for (; xs != null && ys != null; xs = xs.tail, ys = ys.tail) result.add(f.applyAsLong(xs.head, ys.head));
        return result.before(null);
    }

    static List<Long> eliminate(long inverse, List<Long> pivotRow, List<Long> row) {
        long factor = PRIME - row.head * inverse % PRIME;
        return zipWith((x, p) -> (x + factor * p) % PRIME, row.tail, pivotRow);
    }

    static long determinant(List<List<Long>> rows) {
        if (rows == null) return 1;
        List<List<Long>> skipped = null;
        for (; rows != null && rows.head.head == 0; rows = rows.tail) skipped = new List<>(rows.head, skipped);
        if (rows == null) return 0;
        long pivot = rows.head.head, inverse = power(pivot, PRIME - 2);
        long signed = List.length(skipped) % 2 == 0 ? pivot : PRIME - pivot;
        List<Long> pivotRow = rows.head.tail;
        List<List<Long>> others = List.append(List.reverse(skipped), rows.tail);
        return signed * determinant(List.map(row -> eliminate(inverse, pivotRow, row), others)) % PRIME;
    }

    static List<List<Long>> matrix(long size, long k) {
        return List.map(i -> List.map(j -> power(i * size + j + k, 5) % 11, List.range(1, size)), List.range(1, size));
    }

    static long run(long n) {
        long total = 0;
        for (long k = 1; k <= n; k++) total += determinant(matrix(60, k));
        return total;
    }
}
