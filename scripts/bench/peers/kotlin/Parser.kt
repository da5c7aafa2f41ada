object Parser {
    private sealed interface Token
    private class Number(val value: Long) : Token
    private enum class Symbol : Token { PLUS, TIMES, OPEN, CLOSE }

    private sealed class Expr
    private class Literal(val n: Long) : Expr()
    private class Sum(val a: Expr, val b: Expr) : Expr()
    private class Product(val a: Expr, val b: Expr) : Expr()

    private data class Parsed(val expr: Expr, val rest: Cons<Token>?)

    private fun chars(text: String): Cons<Char>? = text.foldRight<Cons<Char>?>(null) { c, rest -> Cons(c, rest) }

    private fun tokenise(all: Cons<Char>?): Cons<Token>? {
        val tokens = Builder<Token>()
        var text = all
        while (text != null) {
            val c = text.head
            text = text.tail
            when (c) {
                ' ' -> {}
                '+' -> tokens.add(Symbol.PLUS)
                '*' -> tokens.add(Symbol.TIMES)
                '(' -> tokens.add(Symbol.OPEN)
                ')' -> tokens.add(Symbol.CLOSE)
                in '0'..'9' -> {
                    var value = (c - '0').toLong()
                    while (text != null && text.head in '0'..'9') {
                        value = value * 10 + (text.head - '0')
                        text = text.tail
                    }
                    tokens.add(Number(value))
                }
                else -> error("unexpected character")
            }
        }
        return tokens.before(null)
    }

    private fun expression(tokens: Cons<Token>?): Parsed = term(tokens).let { moreTerms(it.expr, it.rest) }

    private tailrec fun moreTerms(left: Expr, tokens: Cons<Token>?): Parsed {
        if (tokens == null || tokens.head !== Symbol.PLUS) return Parsed(left, tokens)
        val (right, rest) = term(tokens.tail)
        return moreTerms(Sum(left, right), rest)
    }

    private fun term(tokens: Cons<Token>?): Parsed = factor(tokens).let { moreFactors(it.expr, it.rest) }

    private tailrec fun moreFactors(left: Expr, tokens: Cons<Token>?): Parsed {
        if (tokens == null || tokens.head !== Symbol.TIMES) return Parsed(left, tokens)
        val (right, rest) = factor(tokens.tail)
        return moreFactors(Product(left, right), rest)
    }

    private fun factor(tokens: Cons<Token>?): Parsed {
        val first = tokens?.head
        if (first is Number) return Parsed(Literal(first.value), tokens.tail)
        if (tokens == null || first !== Symbol.OPEN) error("expected a number")
        val (inner, rest) = expression(tokens.tail)
        if (rest == null || rest.head !== Symbol.CLOSE) error("expected )")
        return Parsed(inner, rest.tail)
    }

    private fun value(e: Expr): Long = when (e) {
        is Literal -> e.n
        is Sum -> (value(e.a) + value(e.b)) % 1000000007
        is Product -> value(e.a) * value(e.b) % 1000000007
    }

    private fun source(depth: Long, seed: Long): String {
        if (depth == 0L) return (seed % 1000).toString()
        fun part(k: Long) = source(depth - 1, (seed * 31 + k) % 1000003)
        return "(${part(1)} + ${part(2)} * ${part(3)})"
    }

    fun run(n: Long): Long {
        var total = 0L
        for (seed in 1..n) total = (total + value(expression(tokenise(chars(source(5, seed)))).expr)) % 1000000007
        return total
    }
}
