@file:Suppress("NON_TAIL_RECURSIVE_CALL")

object Splay {
    /** Null is the empty tree. */
    private class Node(val left: Node?, val key: Long, val right: Node?)
    private data class Halves(val small: Node?, val big: Node?)

    private fun partition(pivot: Long, t: Node?): Halves {
        if (t == null) return Halves(null, null)
        if (t.key <= pivot) {
            val b = t.right ?: return Halves(t, null)
            if (b.key <= pivot) {
                val (small, big) = partition(pivot, b.right)
                return Halves(Node(Node(t.left, t.key, b.left), b.key, small), big)
            }
            val (small, big) = partition(pivot, b.left)
            return Halves(Node(t.left, t.key, small), Node(big, b.key, b.right))
        }
        val a = t.left ?: return Halves(null, t)
        if (a.key <= pivot) {
            val (small, big) = partition(pivot, a.right)
            return Halves(Node(a.left, a.key, small), Node(big, t.key, t.right))
        }
        val (small, big) = partition(pivot, a.left)
        return Halves(small, Node(big, a.key, Node(a.right, t.key, t.right)))
    }

    private fun insert(x: Long, t: Node?): Node {
        val (small, big) = partition(x, t)
        return Node(small, x, big)
    }

    private tailrec fun digest(acc: Long, t: Node?): Long =
        if (t == null) acc else digest((digest(acc, t.left) * 31 + t.key) % 1000000007, t.right)

    private fun round(total: Long, k: Long): Long {
        var tree: Node? = null
        var seed = k
        repeat(5000) {
            seed = seed * 48271 % 2147483647
            tree = insert(seed % 100000, tree)
        }
        return digest(total, tree)
    }

    fun run(n: Long): Long = range(1, n).fold(0L, ::round)
}
