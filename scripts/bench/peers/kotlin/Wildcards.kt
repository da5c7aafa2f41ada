@file:Suppress("NON_TAIL_RECURSIVE_CALL")

object Wildcards {
    private fun chars(text: String): Cons<Char>? = text.foldRight<Cons<Char>?>(null) { c, rest -> Cons(c, rest) }

    private tailrec fun matches(pattern: Cons<Char>?, name: Cons<Char>?): Boolean = when {
        pattern == null -> name == null
        pattern.head == '*' -> when {
            matches(pattern.tail, name) -> true
            name == null -> false
            else -> matches(pattern, name.tail)
        }
        name == null || pattern.head != '?' && pattern.head != name.head -> false
        else -> matches(pattern.tail, name.tail)
    }

    private fun fileName(k: Long): String {
        val folder = if (k % 3 == 0L) "src" else "docs"
        val suffix = when (k % 5) {
            0L -> ".txt"
            1L -> ".c"
            else -> ".md"
        }
        return "$folder/part${k % 37}/file${k * 7919 % 1000003}$suffix"
    }

    fun run(n: Long): Long {
        val builder = Builder<Cons<Char>?>()
        for (text in arrayOf("*.txt", "src/*/*7*.c", "*1*2*3*", "*/part?/*", "doc*5?.*", "*/*/*0.??")) {
            builder.add(chars(text))
        }
        val patterns = builder.before(null)
        var total = 0L
        for (k in 1..n) {
            val name = chars(fileName(k))
            total += patterns.fold(0L) { bits, pattern -> 2 * bits + (if (matches(pattern, name)) 1 else 0) }
        }
        return total
    }
}
