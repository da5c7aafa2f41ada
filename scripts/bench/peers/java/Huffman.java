final class Huffman {
    /** Null is the empty heap. */
    record Heap<A>(long weight, A item, Heap<A> left, Heap<A> right) {}

    sealed interface Code {}
    record Symbol(long symbol) implements Code {}
    record Fork(Code zero, Code one) implements Code {}

    record Count(long symbol, long count) {}
    record Path(long symbol, List<Boolean> bits) {}

    static <A> Heap<A> meld(Heap<A> g, Heap<A> h) {
        if (g == null) return h;
        if (h == null) return g;
        if (g.weight <= h.weight) return new Heap<>(g.weight, g.item, meld(g.right, h), g.left);
        return new Heap<>(h.weight, h.item, meld(h.right, g), h.left);
    }

    static <A> Heap<A> push(long weight, A x, Heap<A> heap) {
        return meld(new Heap<>(weight, x, null, null), heap);
    }

    static Code combine(Heap<Code> heap) {
        Heap<Code> next = meld(heap.left, heap.right);
        if (next == null) return heap.item;
        return combine(push(heap.weight + next.weight, new Fork(heap.item, next.item), meld(next.left, next.right)));
    }

    static List<Count> tally(List<Count> counts, long symbol) {
        if (counts == null) return new List<>(new Count(symbol, 1), null);
        if (counts.head.symbol == symbol) return new List<>(new Count(symbol, counts.head.count + 1), counts.tail);
        return new List<>(counts.head, tally(counts.tail, symbol));
    }

    static Code codeFor(List<Long> text) {
        List<Count> counts = null;
        for (; text != null; text = text.tail) counts = tally(counts, text.head);
        Heap<Code> heap = null;
        for (; counts != null; counts = counts.tail) {
            heap = push(counts.head.count, new Symbol(counts.head.symbol), heap);
        }
        return combine(heap);
    }

    static List<Path> paths(Code code, List<Boolean> path) {
        if (code instanceof Fork fork) {
            return List.append(paths(fork.zero, new List<>(false, path)), paths(fork.one, new List<>(true, path)));
        }
        return new List<>(new Path(((Symbol) code).symbol, List.reverse(path)), null);
    }

    static List<Boolean> lookup(long symbol, List<Path> table) {
        while (table.head.symbol != symbol) table = table.tail;
        return table.head.bits;
    }

    static List<Boolean> encode(List<Path> table, List<Long> text) {
        List.Builder<Boolean> result = new List.Builder<>();
        for (; text != null; text = text.tail) {
            for (List<Boolean> bits = lookup(text.head, table); bits != null; bits = bits.tail) result.add(bits.head);
        }
        return result.before(null);
    }

    static List<Long> decode(Code root, List<Boolean> bits) {
        List.Builder<Long> text = new List.Builder<>();
        for (Code code = root; bits != null; bits = bits.tail) {
            Fork fork = (Fork) code;
            code = bits.head ? fork.one : fork.zero;
            if (code instanceof Symbol leaf) {
                text.add(leaf.symbol);
                code = root;
            }
        }
        return text.before(null);
    }

    static List<Long> sample(long seed, int size) {
        return size == 0 ? null : new List<>(seed % 8 * (seed / 8 % 8), sample(seed * 48271 % 2147483647, size - 1));
    }

    static long roundTrip(long total, long seed) {
        List<Long> text = sample(seed, 1000);
        Code code = codeFor(text);
        List<Boolean> bits = encode(paths(code, null), text);
        return List.fold((a, s) -> (a * 31 + s) % 1000000007, total + List.length(bits), decode(code, bits));
    }

    static long run(long n) {
        return List.fold(Huffman::roundTrip, 0L, List.range(1, n));
    }
}
