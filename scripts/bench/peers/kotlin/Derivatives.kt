object Derivatives {
    private sealed class Regex
    private object Never : Regex()
    private object Empty : Regex()
    private data class Letter(val letter: Long) : Regex()
    private data class Then(val r: Regex, val s: Regex) : Regex()
    private data class Or(val r: Regex, val s: Regex) : Regex()
    private data class Star(val r: Regex) : Regex()

    private fun andThen(r: Regex, s: Regex): Regex = if (r === Never) Never else if (r === Empty) s else Then(r, s)

    private fun orElse(r: Regex, s: Regex): Regex = if (r === Never) s else if (s === Never || r == s) r else Or(r, s)

    private fun nullable(regex: Regex): Boolean = when (regex) {
        is Then -> nullable(regex.r) && nullable(regex.s)
        is Or -> nullable(regex.r) || nullable(regex.s)
        else -> regex === Empty || regex is Star
    }

    private fun derive(regex: Regex, c: Long): Regex = when (regex) {
        is Letter -> if (c == regex.letter) Empty else Never
        is Then -> {
            val first = andThen(derive(regex.r, c), regex.s)
            if (nullable(regex.r)) orElse(first, derive(regex.s, c)) else first
        }
        is Or -> orElse(derive(regex.r, c), derive(regex.s, c))
        is Star -> andThen(derive(regex.r, c), regex)
        else -> Never
    }

    private fun word(seed: Long, size: Int): Cons<Long>? =
        if (size == 0) null else Cons(seed % 3, word(seed * 48271 % 2147483647, size - 1))

    fun run(n: Long): Long {
        val a = Letter(0)
        val b = Letter(1)
        val c = Letter(2)
        val dot = Or(a, Or(b, c))
        val pattern: Regex = Then(Star(dot), Then(a, Then(dot, Then(b, Star(Or(a, Then(b, c)))))))
        return range(1, n).filter { nullable(word(it, 40).fold(pattern, ::derive)) }.length()
    }
}
