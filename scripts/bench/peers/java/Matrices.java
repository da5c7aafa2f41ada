final class Matrices {
    static long dot(List<Long> xs, List<Long> ys) {
        long total = 0;
        for (; xs != null && ys != null; xs = xs.tail, ys = ys.tail) total += xs.head * ys.head;
        return total % 1000003;
    }

    static <A> List<List<A>> prepend(List<A> row, List<List<A>> columns) {
        if (columns == null) return List.map(x -> new List<>(x, null), row);
        if (row == null) return null;
        return new List<>(new List<>(row.head, columns.head), prepend(row.tail, columns.tail));
    }

    static <A> List<List<A>> transpose(List<List<A>> rows) {
        return rows == null ? null : prepend(rows.head, transpose(rows.tail));
    }

    static List<List<Long>> times(List<List<Long>> a, List<List<Long>> b) {
        List<List<Long>> columns = transpose(b);
        return List.map(row -> List.map(column -> dot(row, column), columns), a);
    }

    static List<List<Long>> power(List<List<Long>> a, int k) {
        if (k == 1) return a;
        return k % 2 == 0 ? power(times(a, a), k / 2) : times(a, power(a, k - 1));
    }

    static long trace(long i, List<List<Long>> rows) {
        return rows == null ? 0 : List.drop(i, rows.head).head + trace(i + 1, rows.tail);
    }

    static List<List<Long>> sample(long k) {
        return List.map(i -> List.map(j -> (i * i * j + k * j + i) % 1009, List.range(1, 30)), List.range(1, 30));
    }

    static long run(long n) {
        return List.fold((total, k) -> total + trace(0, power(sample(k), 100)), 0L, List.range(1, n));
    }
}
