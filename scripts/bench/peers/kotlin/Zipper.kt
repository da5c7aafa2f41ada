object Zipper {
    private class Rose<A>(val label: A, val children: Cons<Rose<A>>?)

    /** The way back to the root, whose own path is null. */
    private class Path<A>(val before: Cons<Rose<A>>?, val label: A, val above: Path<A>?, val after: Cons<Rose<A>>?)

    /** A move that fails gives null. */
    private class Cursor<A>(val tree: Rose<A>, val path: Path<A>?) {
        fun down(): Cursor<A>? = tree.children?.let { Cursor(it.head, Path(null, tree.label, path, it.tail)) }

        fun up(): Cursor<A>? = path?.let {
            Cursor(Rose(it.label, it.before.fold(Cons(tree, it.after)) { a, t -> Cons(t, a) }), it.above)
        }

        fun left(): Cursor<A>? =
            path?.before?.let { Cursor(it.head, Path(it.tail, path.label, path.above, Cons(tree, path.after))) }

        fun right(): Cursor<A>? =
            path?.after?.let { Cursor(it.head, Path(Cons(tree, path.before), path.label, path.above, it.tail)) }

        inline fun modify(f: (A) -> A) = Cursor(Rose(f(tree.label), tree.children), path)

        fun root(): Rose<A> = up()?.root() ?: tree
    }

    private fun build(depth: Long): Rose<Long> =
        Rose(depth, if (depth == 0L) null else range(1, 4).map { build(depth - 1) })

    private fun checksum(total: Long, tree: Rose<Long>): Long =
        tree.children.fold((total * 31 + tree.label) % 1000000007) { a, t -> checksum(a, t) }

    fun run(n: Long): Long {
        var cursor = Cursor(build(6), null)
        var seed = 1L
        for (i in 0 until n) {
            seed = seed * 48271 % 2147483647
            val moved = when ((seed % 7).toInt()) {
                0 -> cursor.left()
                1, 2 -> cursor.right()
                3, 4 -> cursor.up()
                else -> cursor.down()
            }
            cursor = moved ?: cursor.modify { (it + seed) % 1009 }
        }
        return checksum(0, cursor.root())
    }
}
