object Flatten {
    private fun <A> cons(x: A): (Cons<A>?) -> Cons<A>? = { xs -> Cons(x, xs) }
    private fun <A, B, C> compose(f: (B) -> C, g: (A) -> B): (A) -> C = { x -> f(g(x)) }

    private fun <A> walk(t: Tree<A>): (Cons<A>?) -> Cons<A>? = when (t) {
        is Leaf -> cons(t.value)
        is Node -> compose(walk(t.left), walk(t.right))
    }

    private fun build(depth: Long, k: Long): Tree<Long> =
        if (depth == 0L) Leaf(k) else Node(build(depth - 1, 2 * k), build(depth - 1, 2 * k + 1))

    fun run(n: Long): Long {
        var total = 0L
        for (k in 1..n) total = walk(build(12, k))(null).fold(total) { a, x -> (a + x) % 1000000007 }
        return total
    }
}
