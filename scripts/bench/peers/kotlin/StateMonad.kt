object StateMonad {
    private fun interface State<S, A> {
        operator fun invoke(s: S): Pair<A, S>
    }

    private fun <S, A> pure(x: A) = State<S, A> { s -> Pair(x, s) }

    private inline fun <S, A, B> bind(m: State<S, A>, crossinline f: (A) -> State<S, B>) = State<S, B> { s ->
        val (x, next) = m(s)
        f(x)(next)
    }

    private fun <S> get() = State<S, S> { s -> Pair(s, s) }
    private fun <S> put(s: S) = State<S, Unit> { Pair(Unit, s) }

    private fun label(t: Tree<Long>): State<Long, Tree<Long>> = when (t) {
        is Leaf -> bind(get()) { i -> bind(put(i + 1)) { pure(Leaf(t.value + i)) } }
        is Node -> bind(label(t.left)) { a -> bind(label(t.right)) { b -> pure(Node(a, b)) } }
    }

    private fun build(depth: Long): Tree<Long> =
        if (depth == 0L) Leaf(1000L) else Node(build(depth - 1), build(depth - 1))

    private fun total(t: Tree<Long>): Long = when (t) {
        is Leaf -> t.value
        is Node -> total(t.left) + total(t.right)
    }

    fun run(n: Long): Long {
        val tree = build(12)
        var check = 0L
        for (k in 1..n) check = (check + total(label(tree)(k).first)) % 1000000007
        return check
    }
}
