object Binomial {
    private class Tree(val rank: Int, val root: Long, val children: Cons<Tree>?)
    private data class Removal(val least: Tree, val others: Cons<Tree>?)

    private fun link(s: Tree, t: Tree): Tree =
        if (s.root <= t.root) Tree(s.rank + 1, s.root, Cons(t, s.children))
        else Tree(s.rank + 1, t.root, Cons(s, t.children))

    private tailrec fun carry(t: Tree, heap: Cons<Tree>?): Cons<Tree> =
        if (heap == null || t.rank < heap.head.rank) Cons(t, heap) else carry(link(t, heap.head), heap.tail)

    private fun merge(g: Cons<Tree>?, h: Cons<Tree>?): Cons<Tree>? = when {
        g == null -> h
        h == null -> g
        g.head.rank < h.head.rank -> Cons(g.head, merge(g.tail, h))
        h.head.rank < g.head.rank -> Cons(h.head, merge(g, h.tail))
        else -> carry(link(g.head, h.head), merge(g.tail, h.tail))
    }

    private fun removeLeast(heap: Cons<Tree>): Removal {
        val rest = heap.tail ?: return Removal(heap.head, null)
        val (least, others) = removeLeast(rest)
        return if (heap.head.root <= least.root) Removal(heap.head, rest) else Removal(least, Cons(heap.head, others))
    }

    private tailrec fun drain(acc: Long, heap: Cons<Tree>?): Long {
        val (least, others) = removeLeast(heap ?: return acc)
        return drain((acc * 31 + least.root) % 1000000007, merge(least.children.reverse(), others))
    }

    private tailrec fun fill(count: Int, seed: Long, heap: Cons<Tree>?): Cons<Tree>? =
        if (count == 0) heap else fill(count - 1, seed * 48271 % 2147483647, carry(Tree(0, seed, null), heap))

    fun run(n: Long): Long = range(1, n).fold(0L) { total, k -> drain(total, fill(2000, k, null)) }
}
