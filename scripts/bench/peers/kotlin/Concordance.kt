object Concordance {
    class Trie(val lines: Cons<Long>?, val branches: Branch?)
    class Branch(val letter: Char, val child: Trie, val others: Branch?)
    class Entry(val word: String, val lines: Cons<Long>?)

    private val empty = Trie(null, null)

    private fun insert(word: String, at: Int, line: Long, trie: Trie): Trie =
        if (at == word.length) Trie(Cons(line, trie.lines), trie.branches)
        else Trie(trie.lines, descend(word, at, line, trie.branches))

    private fun descend(word: String, at: Int, line: Long, b: Branch?): Branch {
        val c = word[at]
        return when {
            b == null || b.letter > c -> Branch(c, insert(word, at + 1, line, empty), b)
            b.letter == c -> Branch(c, insert(word, at + 1, line, b.child), b.others)
            else -> Branch(b.letter, b.child, descend(word, at, line, b.others))
        }
    }

    private fun entries(prefix: String, trie: Trie, before: Cons<Entry>?): Cons<Entry>? {
        var found = if (trie.lines == null) before else Cons(Entry(prefix, trie.lines.reverse()), before)
        var b = trie.branches
        while (b != null) {
            found = entries(prefix + b.letter, b.child, found)
            b = b.others
        }
        return found
    }

    private fun index(text: String): Cons<Entry>? {
        var trie = empty
        for ((i, line) in text.split('\n').withIndex()) {
            for (word in line.split(' ')) trie = insert(word, 0, i + 1L, trie)
        }
        return entries("", trie, null).reverse()
    }

    private fun syllable(r: Long) = "${'b' + (r % 7 * 3).toInt()}${'a' + (r / 7 % 3 * 4).toInt()}"

    private fun word(r: Long): String = if (r % 5 < 2) syllable(r / 5) else syllable(r / 5) + word(r / 105)

    private fun page(k: Long) = (1..300).joinToString("\n") { i ->
        (1..12).joinToString(" ") { j -> word((k * 7919 + i * 12 + j) * 1103515245 % 2147483647) }
    }

    fun run(n: Long): Long {
        var total = 0L
        for (k in 1..n) {
            index(page(k)).forEach { entry ->
                total = entry.lines.fold(total + entry.word.length) { a, x -> (a * 31 + x) % 1000000007 }
            }
        }
        return total
    }
}
