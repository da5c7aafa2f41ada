import java.util.function.Function;

final class Flatten {
    static <A> Function<List<A>, List<A>> cons(A x) {
        return xs -> new List<>(x, xs);
    }

    static <A, B, C> Function<A, C> compose(Function<B, C> f, Function<A, B> g) {
        return x -> f.apply(g.apply(x));
    }

    static <A> Function<List<A>, List<A>> walk(Tree<A> t) {
        if (t instanceof Tree.Node<A> node) return compose(walk(node.left()), walk(node.right()));
        return cons(((Tree.Leaf<A>) t).value());
    }

    static Tree<Long> build(long depth, long k) {
        if (depth == 0) return new Tree.Leaf<>(k);
        return new Tree.Node<>(build(depth - 1, 2 * k), build(depth - 1, 2 * k + 1));
    }

    static long run(long n) {
        long total = 0;
        for (long k = 1; k <= n; k++) {
            total = List.fold((a, x) -> (a + x) % 1000000007, total, walk(build(12, k)).apply(null));
        }
        return total;
    }
}
