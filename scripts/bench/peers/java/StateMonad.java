import java.util.function.Function;

final class StateMonad {
    record Result<S, A>(A value, S state) {}

    interface State<S, A> {
        Result<S, A> run(S s);
    }

    static <S, A> State<S, A> pure(A x) {
        return s -> new Result<>(x, s);
    }

    static <S, A, B> State<S, B> bind(State<S, A> m, Function<A, State<S, B>> f) {
        return s -> {
            Result<S, A> r = m.run(s);
            return f.apply(r.value).run(r.state);
        };
    }

    static <S> State<S, S> get() {
        return s -> new Result<>(s, s);
    }

    static <S> State<S, Void> put(S s) {
        return old -> new Result<>(null, s);
    }

    static State<Long, Tree<Long>> label(Tree<Long> t) {
        if (t instanceof Tree.Node<Long> node) {
            return bind(label(node.left()), a -> bind(label(node.right()), b -> pure(new Tree.Node<>(a, b))));
        }
        long x = ((Tree.Leaf<Long>) t).value();
        return bind(get(), i -> bind(put(i + 1), unit -> pure(new Tree.Leaf<>(x + i))));
    }

    static Tree<Long> build(long depth) {
        return depth == 0 ? new Tree.Leaf<>(1000L) : new Tree.Node<>(build(depth - 1), build(depth - 1));
    }

    static long total(Tree<Long> t) {
        if (t instanceof Tree.Node<Long> node) return total(node.left()) + total(node.right());
        return ((Tree.Leaf<Long>) t).value();
    }

    static long run(long n) {
        Tree<Long> tree = build(12);
        long check = 0;
        for (long k = 1; k <= n; k++) check = (check + total(label(tree).run(k).value)) % 1000000007;
        return check;
    }
}
