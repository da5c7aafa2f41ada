object Cryptarithm {
    private inline fun bind(xs: Cons<Long>?, f: (Long) -> Cons<Long>?): Cons<Long>? {
        val result = Builder<Long>()
        xs.forEach { x -> f(x).forEach(result::add) }
        return result.before(null)
    }

    private inline fun choose(digits: Cons<Long>?, f: (Long, Cons<Long>?) -> Cons<Long>?) =
        bind(digits) { d -> f(d, digits.filter { it != d }) }

    private fun number(vararg digits: Long) = digits.fold(0L) { a, d -> 10 * a + d }

    private fun solutions(k: Long): Cons<Long>? =
        choose(range(0, 9)) { s, nine -> if (s == 0L) null else
        choose(nine) { m, eight -> if (m == 0L) null else
        choose(eight) { e, seven ->
        choose(seven) { n, six ->
        choose(six) { d, five ->
        choose(five) { o, four ->
        choose(four) { r, three ->
        bind(three) { y ->
            val money = number(m, o, n, e, y)
            if (number(s, e, n, d) + number(m, o, r, e) + k == money) Cons(money, null) else null
        } } } } } } } }

    fun run(n: Long): Long = bind(range(0, n - 1), ::solutions).fold(0L) { a, x -> a + x }
}
