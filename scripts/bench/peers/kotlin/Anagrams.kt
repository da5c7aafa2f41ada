object Anagrams {
    /** Null is the empty index. */
    private class Index(val left: Index?, val key: String, val words: Cons<String>, val right: Index?)

    private fun add(key: String, word: String, t: Index?): Index {
        if (t == null) return Index(null, key, Cons(word, null), null)
        val order = key.compareTo(t.key)
        return when {
            order < 0 -> Index(add(key, word, t.left), t.key, t.words, t.right)
            order > 0 -> Index(t.left, t.key, t.words, add(key, word, t.right))
            else -> Index(t.left, t.key, Cons(word, t.words), t.right)
        }
    }

    private fun insert(c: Char, letters: Cons<Char>?): Cons<Char> =
        if (letters == null || c <= letters.head) Cons(c, letters) else Cons(letters.head, insert(c, letters.tail))

    private fun signature(word: String): String {
        val letters = word.fold<Cons<Char>?>(null) { sorted, c -> insert(c, sorted) }
        return buildString { letters.forEach { append(it) } }
    }

    private fun spell(x: Long): String = if (x == 0L) "" else spell(x / 9) + ('a' + (x % 9).toInt())

    private fun score(t: Index?): Long {
        if (t == null) return 0
        val size = t.words.length()
        return score(t.left) + size * size + score(t.right)
    }

    fun run(n: Long): Long {
        var seed = 1L
        var total = 0L
        for (batch in 1..n) {
            var index: Index? = null
            repeat(2000) {
                seed = seed * 48271 % 2147483647
                val word = spell(seed % 500000)
                index = add(signature(word), word, index)
            }
            total += score(index)
        }
        return total
    }
}
