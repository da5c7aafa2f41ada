object Suffixes {
    class Rule(val old: Cons<Char>?, val new: Cons<Char>?)

    class Stripped(val rest: Cons<Char>?)

    private val rules = linked(
        "ational" to "ate", "ization" to "ize", "fulness" to "ful", "ies" to "y", "ing" to "",
        "ed" to "", "ly" to "", "ful" to "", "ize" to "",
    ).map { (old, new) -> Rule(backwards(old), backwards(new)) }
    private val roots = linked("relat", "organ", "hope", "carr", "sing", "nation", "real")
    private val endings = linked("", "ational", "ization", "fulness", "ies", "ing", "ed", "ly", "ful", "ize", "er")

    fun <A> linked(vararg items: A): Cons<A>? = items.foldRight<A, Cons<A>?>(null) { x, rest -> Cons(x, rest) }

    fun backwards(word: String): Cons<Char>? = word.fold<Cons<Char>?>(null) { rest, c -> Cons(c, rest) }

    fun pick(k: Long, words: Cons<String>?): String = words.drop(k % words.length())?.head ?: ""

    tailrec fun strip(suffix: Cons<Char>?, word: Cons<Char>?): Stripped? = when {
        suffix == null -> Stripped(word)
        word == null || suffix.head != word.head -> null
        else -> strip(suffix.tail, word.tail)
    }

    tailrec fun stem(word: Cons<Char>?, untried: Cons<Rule>?): Cons<Char>? {
        if (untried == null) return word
        val stripped = strip(untried.head.old, word)
        return if (stripped != null && stripped.rest.length() >= 3) stem(untried.head.new.append(stripped.rest), rules)
        else stem(word, untried.tail)
    }

    fun run(n: Long): Long {
        var check = 0L
        for (k in 1..n) {
            val word = pick(k, roots) + pick(k / 7, endings) + pick(k / 77, endings)
            check = stem(backwards(word), rules).fold(check) { a, c -> (a * 31 + c.code) % 1000000007 }
        }
        return check
    }
}
