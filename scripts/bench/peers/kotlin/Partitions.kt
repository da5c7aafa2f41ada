object Partitions {
    /** Null is the empty trie, and an absent value. */
    private class Trie<A>(val here: A?, val even: Trie<A>?, val odd: Trie<A>?)

    private class Counted(val count: Long, val table: Trie<Long>?)

    private tailrec fun <A> find(key: Long, trie: Trie<A>?): A? = when {
        trie == null -> null
        key == 0L -> trie.here
        else -> find(key / 2, if (key % 2 == 0L) trie.even else trie.odd)
    }

    private fun <A> store(key: Long, value: A, trie: Trie<A>?): Trie<A> = when {
        key == 0L -> Trie(value, trie?.even, trie?.odd)
        key % 2 == 0L -> Trie(trie?.here, store(key / 2, value, trie?.even), trie?.odd)
        else -> Trie(trie?.here, trie?.even, store(key / 2, value, trie?.odd))
    }

    private fun ways(total: Long, largest: Long, table: Trie<Long>?): Counted {
        if (total == 0L) return Counted(1, table)
        if (largest == 0L) return Counted(0, table)
        if (largest > total) return ways(total, total, table)
        val key = total * (total - 1) / 2 + largest
        find(key, table)?.let { return Counted(it, table) }
        val using = ways(total - largest, largest, table)
        val without = ways(total, largest - 1, using.table)
        val count = (using.count + without.count) % 1000000007
        return Counted(count, store(key, count, without.table))
    }

    private fun partitions(total: Long): Long = ways(total, total, null).count

    fun run(n: Long): Long = range(1, n).fold(0L) { a, k -> a + partitions(150 + k % 100) }
}
