final class Queens {
    static boolean safe(long q, long distance, List<Long> placed) {
        for (; placed != null; placed = placed.tail, distance++) {
            long p = placed.head;
            if (p == q || p == q + distance || p == q - distance) return false;
        }
        return true;
    }

    static long place(long n, List<Long> columns, long row, List<Long> placed) {
        if (row == n) return 1;
        return List.fold((count, q) -> {
            if (!safe(q, 1, placed)) return count;
            return count + place(n, columns, row + 1, new List<>(q, placed));
        }, 0L, columns);
    }

    static long run(long n) {
        return place(n, List.range(1, n), 0, null);
    }
}
