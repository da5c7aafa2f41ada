object Combinators {
    private sealed interface Value
    private class Number(val n: Long) : Value
    private class Word(val letters: Cons<Char>?) : Value
    private class Items(val values: Cons<Value>?) : Value

    private class Parsed<A>(val value: A, val rest: Cons<Char>?)

    private fun interface Rule<A> {
        /** Null if the input does not match. */
        fun parse(input: Cons<Char>?): Parsed<A>?
    }

    private fun <A> pure(x: A): Rule<A> = Rule { input -> Parsed(x, input) }

    private inline fun <A, B> Rule<A>.bind(crossinline f: (A) -> Rule<B>): Rule<B> =
        Rule { input -> this.parse(input)?.let { f(it.value).parse(it.rest) } }

    private infix fun <A> Rule<A>.or(other: Rule<A>): Rule<A> =
        Rule { input -> this.parse(input) ?: other.parse(input) }

    private inline fun <A, B> Rule<A>.mapped(crossinline f: (A) -> B): Rule<B> = bind { pure(f(it)) }

    private fun between(low: Char, high: Char): Rule<Char> =
        Rule { input -> if (input != null && input.head in low..high) Parsed(input.head, input.tail) else null }

    private fun symbol(c: Char): Rule<Char> = between(c, c)

    private fun <A> many(p: Rule<A>): Rule<Cons<A>?> = some(p) or pure(null)

    private fun <A> some(p: Rule<A>): Rule<Cons<A>?> = p.bind { x -> many(p).mapped { Cons(x, it) } }

    private fun <A, S> separated(separator: Rule<S>, p: Rule<A>): Rule<Cons<A>?> =
        p.bind { x -> many(separator.bind { p }).mapped { Cons(x, it) } }

    private val number: Rule<Value> =
        some(between('0', '9')).mapped { Number(it.fold(0L) { n, d -> n * 10 + (d - '0') }) }
    private val word: Rule<Value> = some(between('a', 'z')).mapped { Word(it) }
    private val items: Rule<Value> =
        symbol('[').bind { separated(symbol(','), value).bind { xs -> symbol(']').mapped { Items(xs) } } }
    private val value: Rule<Value> = number or (word or items)

    private fun weight(value: Value): Long = when (value) {
        is Number -> value.n
        is Word -> value.letters.length()
        is Items -> value.values.fold(1L) { total, v -> (total * 31 + weight(v)) % 1000000007 }
    }

    private fun source(depth: Int, seed: Long): String = when {
        depth > 0 -> (1..4).joinToString(",", "[", "]") { source(depth - 1, (seed * 31 + it) % 100003) }
        seed % 3 == 0L -> "lambda"
        else -> seed.toString()
    }

    private fun round(seed: Long): Long {
        val parsed = value.parse(source(4, seed).foldRight<Cons<Char>?>(null) { c, rest -> Cons(c, rest) })
        return if (parsed != null && parsed.rest == null) weight(parsed.value) else error("syntax error")
    }

    fun run(n: Long): Long = range(1, n).fold(0L) { a, seed -> a + round(seed) }
}
