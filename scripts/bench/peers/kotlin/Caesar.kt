object Caesar {
    private val words =
        "the rain had not stopped since morning and every street in town was quiet except for a lone baker".split(" ")
    private val english =
        longArrayOf(82, 15, 28, 43, 127, 22, 20, 61, 70, 2, 8, 40, 24, 67, 75, 19, 1, 60, 63, 91, 28, 10, 24, 2, 20, 1)
            .foldRight<Cons<Long>?>(null) { x, rest -> Cons(x, rest) }

    fun choose(count: Long, start: Long): String = buildString {
        var seed = start
        for (i in 0 until count) {
            if (i > 0) append(' ')
            append(words[(seed % words.size).toInt()])
            seed = seed * 48271 % 2147483647
        }
    }

    fun shift(key: Long, c: Char): Char = if (c == ' ') c else 'a' + ((c - 'a' + key) % 26).toInt()

    fun encode(key: Long, text: String): String = buildString(text.length) { for (c in text) append(shift(key, c)) }

    fun frequencies(text: String): Cons<Long>? = range(97, 122).map { code -> text.count { it.code.toLong() == code }.toLong() }

    tailrec fun dot(xs: Cons<Long>?, ys: Cons<Long>?, total: Long): Long =
        if (xs == null || ys == null) total else dot(xs.tail, ys.tail, total + xs.head * ys.head)

    fun <A> rotate(k: Long, xs: Cons<A>?): Cons<A>? = xs.drop(k).append(xs.take(k))

    fun crack(text: String): String {
        val seen = frequencies(text)
        var best = 0L
        var bestScore = -1L
        for (key in 0L..25L) {
            val score = dot(rotate(key, seen), english, 0)
            if (score > bestScore) {
                best = key
                bestScore = score
            }
        }
        return encode(26 - best, text)
    }

    fun run(n: Long): Long {
        var total = 0L
        for (seed in 1..n) {
            val message = choose(5 + seed % 20, seed)
            if (crack(encode(seed % 26, message)) == message) total += seed
        }
        return total
    }
}
