object BinTrees {
    /** Null is the empty tree. */
    private class Node(val left: Node?, val item: Long, val right: Node?)

    private fun make(depth: Int, item: Long): Node? =
        if (depth == 0) null else Node(make(depth - 1, 2 * item - 1), item, make(depth - 1, 2 * item))

    private fun check(t: Node?): Long = if (t == null) 1 else t.item + check(t.left) - check(t.right)

    fun run(n: Long): Long {
        val lasting = make(16, n)
        var total = 0L
        var copies = n
        for (step in 0..5) {
            for (i in 1..copies) total += check(make(14 - 2 * step, i))
            copies *= 4
        }
        return total + check(lasting)
    }
}
