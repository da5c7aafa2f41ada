final class Pipeline {
    record Pair(long x, long r) {}

    static long round(long k) {
        List<Long> xs = List.map(x -> x * k + 1, List.range(1, 1000));
        List<Long> odd = List.filter(x -> x % 2 == 1, xs);
        List<Pair> pairs = List.map(x -> new Pair(x, x % 7), List.filter(x -> x % 3 != 0, xs));
        return List.fold((a, x) -> a + x, 0L, odd)
            + List.fold((a, p) -> a + p.x * p.r, 0L, pairs)
            + List.<Long, Long>fold((a, x) -> x > a ? x : a, 0L, List.map(x -> x % 1001, xs));
    }

    static long run(long n) {
        long total = 0;
        for (long k = 1; k <= n; k++) total = (total + round(k)) % 1000000007;
        return total;
    }
}
