object Treaps {
    /** Null is the empty treap. */
    class Node<A>(val size: Long, val rank: Long, val left: Node<A>?, val value: A, val right: Node<A>?)

    fun size(t: Node<*>?): Long = if (t == null) 0 else t.size

    fun <A> node(rank: Long, l: Node<A>?, x: A, r: Node<A>?): Node<A> = Node(size(l) + 1 + size(r), rank, l, x, r)

    fun <A> merge(a: Node<A>?, b: Node<A>?): Node<A>? = when {
        a == null -> b
        b == null -> a
        a.rank > b.rank -> node(a.rank, a.left, a.value, merge(a.right, b))
        else -> node(b.rank, merge(a, b.left), b.value, b.right)
    }

    fun <A> cut(k: Long, t: Node<A>?): Pair<Node<A>?, Node<A>?> {
        if (t == null) return Pair(null, null)
        if (k <= size(t.left)) {
            val (front, back) = cut(k, t.left)
            return Pair(front, node(t.rank, back, t.value, t.right))
        }
        val (front, back) = cut(k - size(t.left) - 1, t.right)
        return Pair(node(t.rank, t.left, t.value, front), back)
    }

    fun digest(acc: Long, t: Node<Long>?): Long =
        if (t == null) acc else digest((digest(acc, t.left) * 31 + t.value) % 1000000007, t.right)

    fun run(n: Long): Long {
        var seed = 1L
        var deck: Node<Long>? = null
        for (card in 1L..1000L) {
            seed = seed * 48271 % 2147483647
            deck = merge(deck, node(seed, null, card, null))
        }
        for (i in 1..n) {
            seed = seed * 48271 % 2147483647
            val (top, rest) = cut(seed % 500, deck)
            val (packet, bottom) = cut(seed / 500 % 500, rest)
            deck = merge(packet, merge(top, bottom))
        }
        return digest(0, deck)
    }
}
