object Dice {
    class Outcome<A>(val value: A, val weight: Long)

    fun <A> certainly(x: A): Cons<Outcome<A>>? = Cons(Outcome(x, 1), null)

    inline fun <A, B> bind(outcomes: Cons<Outcome<A>>?, f: (A) -> Cons<Outcome<B>>?): Cons<Outcome<B>>? {
        val result = Builder<Outcome<B>>()
        outcomes.forEach { x -> f(x.value).forEach { y -> result.add(Outcome(y.value, x.weight * y.weight)) } }
        return result.before(null)
    }

    fun die(sides: Long) = range(1, sides).map { Outcome(it, 1) }

    fun roll(count: Long, sides: Long): Cons<Outcome<Long>>? =
        if (count == 0L) certainly(0L)
        else bind(die(sides)) { x -> bind(roll(count - 1, sides)) { y -> certainly(x + y) } }

    fun coin(heads: Long, tails: Long) = Cons(Outcome(true, heads), Cons(Outcome(false, tails), null))

    fun attack(armour: Long): Cons<Outcome<Long>>? = bind(die(20)) { aim ->
        if (aim < armour) Cons(Outcome(0L, 2160), null)
        else bind(coin(1, 9)) { critical -> bind(roll(3, 6)) { damage -> certainly(if (critical) 2 * damage else damage) } }
    }

    inline fun <A> expected(outcomes: Cons<Outcome<A>>?, f: (A) -> Long): Long =
        outcomes.fold(0L) { total, x -> total + x.weight * f(x.value) }

    fun run(n: Long): Long {
        var check = 0L
        for (k in 1..n) check = (check + expected(attack(k % 20)) { minOf(it, k % 40) }) % 1000000007
        return check
    }
}
