object Lzw {
    private const val SYMBOLS = 8L

    /** A null trie is empty, and a null value is absent. */
    private class Trie<A>(val here: A?, val even: Trie<A>?, val odd: Trie<A>?)

    private tailrec fun <A> find(key: Long, trie: Trie<A>?): A? = when {
        trie == null -> null
        key == 0L -> trie.here
        else -> find(key / 2, if (key % 2 == 0L) trie.even else trie.odd)
    }

    private fun <A> add(key: Long, value: A, trie: Trie<A>?): Trie<A> = when {
        key == 0L -> Trie(value, trie?.even, trie?.odd)
        key % 2 == 0L -> Trie(trie?.here, add(key / 2, value, trie?.even), trie?.odd)
        else -> Trie(trie?.here, trie?.even, add(key / 2, value, trie?.odd))
    }

    private fun encode(input: Cons<Long>?): Cons<Long>? {
        val codes = Builder<Long>()
        var table: Trie<Long>? = null
        var next = SYMBOLS
        var prefix = 0L
        input.forEach { symbol ->
            val key = prefix * SYMBOLS + symbol
            val code = find(key, table)
            if (code != null) {
                prefix = code
            } else {
                codes.add(prefix)
                table = add(key, next++, table)
                prefix = symbol
            }
        }
        codes.add(prefix)
        return codes.before(null)
    }

    private fun message(size: Int, start: Long): Cons<Long>? {
        val result = Builder<Long>()
        var seed = start
        repeat(size) {
            seed = seed * 48271 % 2147483647
            result.add(minOf(seed % SYMBOLS, seed / 64 % SYMBOLS))
        }
        return result.before(null)
    }

    fun run(n: Long): Long {
        var total = 0L
        for (k in 1..n) total = encode(message(10000, k)).fold(total) { a, code -> (a * 31 + code) % 1000000007 }
        return total
    }
}
