final class Trie {
    record Branch(long count, Edge edges) {}
    record Edge(long label, Branch child, Edge others) {}

    static final Branch EMPTY = new Branch(0, null);

    static Branch insert(List<Long> key, Branch t) {
        if (key == null) return new Branch(t.count + 1, t.edges);
        return new Branch(t.count, follow(key.head, key.tail, t.edges));
    }

    static Edge follow(long d, List<Long> rest, Edge e) {
        if (e == null || d < e.label) return new Edge(d, insert(rest, EMPTY), e);
        if (d == e.label) return new Edge(d, insert(rest, e.child), e.others);
        return new Edge(e.label, e.child, follow(d, rest, e.others));
    }

    static Branch child(long d, Edge e) {
        for (; e != null; e = e.others) if (e.label == d) return e.child;
        return EMPTY;
    }

    static Branch below(List<Long> prefix, Branch t) {
        for (; prefix != null; prefix = prefix.tail) t = child(prefix.head, t.edges);
        return t;
    }

    static long size(Branch t) {
        long total = t.count;
        for (Edge e = t.edges; e != null; e = e.others) total += size(e.child);
        return total;
    }

    static List<Long> digits(long k) {
        return k == 0 ? null : new List<>(k % 7, digits(k / 7));
    }

    static long run(long n) {
        long check = 0;
        for (long round = 1; round <= n; round++) {
            Branch trie = EMPTY;
            for (long i = 1; i <= 3000; i++) trie = insert(digits((i * i + round) % 100003), trie);
            for (long p = 1; p <= 400; p++) check = (check * 31 + size(below(digits(p), trie))) % 1000000007;
        }
        return check;
    }
}
