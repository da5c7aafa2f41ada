object Trie {
    class Branch(val count: Long, val edges: Edge?)
    class Edge(val label: Long, val child: Branch, val others: Edge?)

    private val empty = Branch(0, null)

    fun insert(key: Cons<Long>?, t: Branch): Branch =
        if (key == null) Branch(t.count + 1, t.edges) else Branch(t.count, follow(key.head, key.tail, t.edges))

    fun follow(d: Long, rest: Cons<Long>?, e: Edge?): Edge = when {
        e == null || d < e.label -> Edge(d, insert(rest, empty), e)
        d == e.label -> Edge(d, insert(rest, e.child), e.others)
        else -> Edge(e.label, e.child, follow(d, rest, e.others))
    }

    tailrec fun child(d: Long, e: Edge?): Branch = if (e == null) empty else if (e.label == d) e.child else child(d, e.others)

    fun below(prefix: Cons<Long>?, trie: Branch) = prefix.fold(trie) { t, d -> child(d, t.edges) }

    fun size(t: Branch): Long = t.count + sizes(t.edges)

    fun sizes(e: Edge?): Long = if (e == null) 0 else size(e.child) + sizes(e.others)

    fun digits(k: Long): Cons<Long>? = if (k == 0L) null else Cons(k % 7, digits(k / 7))

    fun run(n: Long): Long {
        var check = 0L
        for (round in 1..n) {
            var trie = empty
            for (i in 1L..3000L) trie = insert(digits((i * i + round) % 100003), trie)
            for (p in 1L..400L) check = (check * 31 + size(below(digits(p), trie))) % 1000000007
        }
        return check
    }
}
