final class Partitions {
    /** Null is the empty trie, and an absent value. */
    record Trie<A>(A here, Trie<A> even, Trie<A> odd) {}

    record Counted(long count, Trie<Long> table) {}

    static <A> A find(long key, Trie<A> trie) {
        for (; trie != null && key != 0; key /= 2) trie = key % 2 == 0 ? trie.even : trie.odd;
        return trie == null ? null : trie.here;
    }

    static <A> Trie<A> store(long key, A value, Trie<A> trie) {
        if (trie == null) trie = new Trie<>(null, null, null);
        if (key == 0) return new Trie<>(value, trie.even, trie.odd);
        if (key % 2 == 0) return new Trie<>(trie.here, store(key / 2, value, trie.even), trie.odd);
        return new Trie<>(trie.here, trie.even, store(key / 2, value, trie.odd));
    }

    static Counted ways(long total, long largest, Trie<Long> table) {
        if (total == 0) return new Counted(1, table);
        if (largest == 0) return new Counted(0, table);
        if (largest > total) return ways(total, total, table);
        long key = total * (total - 1) / 2 + largest;
        Long known = find(key, table);
        if (known != null) return new Counted(known, table);
        Counted using = ways(total - largest, largest, table);
        Counted without = ways(total, largest - 1, using.table);
        long count = (using.count + without.count) % 1000000007;
        return new Counted(count, store(key, count, without.table));
    }

    static long partitions(long total) {
        return ways(total, total, null).count;
    }

    static long run(long n) {
        return List.fold((a, k) -> a + partitions(150 + k % 100), 0L, List.range(1, n));
    }
}
