final class Lzw {
    static final long SYMBOLS = 8;

    /** A null trie is empty, and a null value is absent. */
    record Trie<A>(A here, Trie<A> even, Trie<A> odd) {}

    static <A> A find(long key, Trie<A> trie) {
        for (; trie != null; key /= 2) {
            if (key == 0) return trie.here;
            trie = key % 2 == 0 ? trie.even : trie.odd;
        }
        return null;
    }

    static <A> Trie<A> add(long key, A value, Trie<A> trie) {
        A here = trie == null ? null : trie.here;
        Trie<A> even = trie == null ? null : trie.even, odd = trie == null ? null : trie.odd;
        if (key == 0) return new Trie<>(value, even, odd);
        if (key % 2 == 0) return new Trie<>(here, add(key / 2, value, even), odd);
        return new Trie<>(here, even, add(key / 2, value, odd));
    }

    static List<Long> encode(List<Long> input) {
        List.Builder<Long> codes = new List.Builder<>();
        Trie<Long> table = null;
        long next = SYMBOLS, prefix = 0;
        for (; input != null; input = input.tail) {
            long key = prefix * SYMBOLS + input.head;
            Long code = find(key, table);
            if (code != null) {
                prefix = code;
            } else {
                codes.add(prefix);
                table = add(key, next++, table);
                prefix = input.head;
            }
        }
        codes.add(prefix);
        return codes.before(null);
    }

    static List<Long> message(int size, long seed) {
        List.Builder<Long> result = new List.Builder<>();
        for (int i = 0; i < size; i++) {
            seed = seed * 48271 % 2147483647;
            result.add(Math.min(seed % SYMBOLS, seed / 64 % SYMBOLS));
        }
        return result.before(null);
    }

    static long run(long n) {
        long total = 0;
        for (long k = 1; k <= n; k++) {
            for (List<Long> codes = encode(message(10000, k)); codes != null; codes = codes.tail) {
                total = (total * 31 + codes.head) % 1000000007;
            }
        }
        return total;
    }
}
