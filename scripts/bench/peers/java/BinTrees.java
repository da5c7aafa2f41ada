final class BinTrees {
    /** Null is the empty tree. */
    record Node(Node left, long item, Node right) {}

    static Node make(int depth, long item) {
        return depth == 0 ? null : new Node(make(depth - 1, 2 * item - 1), item, make(depth - 1, 2 * item));
    }

    static long check(Node t) {
        return t == null ? 1 : t.item + check(t.left) - check(t.right);
    }

    static long run(long n) {
        Node lasting = make(16, n);
        long total = 0, copies = n;
        for (int step = 0; step <= 5; step++, copies *= 4) {
            for (long i = 1; i <= copies; i++) total += check(make(14 - 2 * step, i));
        }
        return total + check(lasting);
    }
}
