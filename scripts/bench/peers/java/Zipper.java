import java.util.function.UnaryOperator;

final class Zipper {
    record Rose<A>(A label, List<Rose<A>> children) {}

    /** The way back to the root, whose own path is null. */
    record Path<A>(List<Rose<A>> before, A label, Path<A> above, List<Rose<A>> after) {}

    /** A move that fails gives null. */
    record Cursor<A>(Rose<A> tree, Path<A> path) {
        Cursor<A> down() {
            List<Rose<A>> children = tree.children;
            if (children == null) return null;
            return new Cursor<>(children.head, new Path<>(null, tree.label, path, children.tail));
        }

        Cursor<A> up() {
            if (path == null) return null;
            List<Rose<A>> children = new List<>(tree, path.after);
            for (List<Rose<A>> ts = path.before; ts != null; ts = ts.tail) children = new List<>(ts.head, children);
            return new Cursor<>(new Rose<>(path.label, children), path.above);
        }

        Cursor<A> left() {
            if (path == null || path.before == null) return null;
            List<Rose<A>> after = new List<>(tree, path.after);
            return new Cursor<>(path.before.head, new Path<>(path.before.tail, path.label, path.above, after));
        }

        Cursor<A> right() {
            if (path == null || path.after == null) return null;
            List<Rose<A>> before = new List<>(tree, path.before);
            return new Cursor<>(path.after.head, new Path<>(before, path.label, path.above, path.after.tail));
        }

        Cursor<A> modify(UnaryOperator<A> f) {
            return new Cursor<>(new Rose<>(f.apply(tree.label), tree.children), path);
        }

        Rose<A> root() {
            Cursor<A> parent = up();
            return parent == null ? tree : parent.root();
        }
    }

    static Rose<Long> build(long depth) {
        return new Rose<>(depth, depth == 0 ? null : List.map(i -> build(depth - 1), List.range(1, 4)));
    }

    static long checksum(long total, Rose<Long> tree) {
        total = (total * 31 + tree.label) % 1000000007;
        for (List<Rose<Long>> ts = tree.children; ts != null; ts = ts.tail) total = checksum(total, ts.head);
        return total;
    }

    static long run(long n) {
        Cursor<Long> cursor = new Cursor<>(build(6), null);
        for (long i = 0, seed = 1; i < n; i++) {
            long next = seed * 48271 % 2147483647;
            Cursor<Long> moved = switch ((int) (next % 7)) {
                case 0 -> cursor.left();
                case 1, 2 -> cursor.right();
                case 3, 4 -> cursor.up();
                default -> cursor.down();
            };
            cursor = moved != null ? moved : cursor.modify(x -> (x + next) % 1009);
            seed = next;
        }
        return checksum(0, cursor.root());
    }
}
