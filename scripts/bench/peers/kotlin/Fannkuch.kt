object Fannkuch {
    private fun factorial(k: Long): Long = if (k == 0L) 1 else k * factorial(k - 1)

    private fun <A> pick(i: Long, xs: Cons<A>): Pair<A, Cons<A>?> {
        if (i == 0L) return Pair(xs.head, xs.tail)
        val (y, others) = pick(i - 1, xs.tail!!)
        return Pair(y, Cons(xs.head, others))
    }

    private fun <A> permutation(index: Long, size: Long, xs: Cons<A>?): Cons<A>? {
        if (size == 0L) return null
        val (x, rest) = pick(index % size, xs!!)
        return Cons(x, permutation(index / size, size - 1, rest))
    }

    private fun flip(k: Long, xs: Cons<Long>) = xs.take(k).reverse().append(xs.drop(k))

    private tailrec fun flips(count: Long, stack: Cons<Long>?): Long =
        if (stack == null || stack.head == 1L) count else flips(count + 1, flip(stack.head, stack))

    fun run(n: Long): Long {
        val size = 11L
        val pancakes = range(1, size)
        val orders = factorial(size)
        var most = 0L
        var total = 0L
        for (i in 0 until n) {
            val count = flips(0, permutation(i * 7919 % orders, size, pancakes))
            most = maxOf(most, count)
            total += count
        }
        return total * 100 + most
    }
}
