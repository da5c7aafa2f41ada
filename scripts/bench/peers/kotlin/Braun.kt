object Braun {
    /** Null is the empty array. */
    class Node<A>(val value: A, val odd: Node<A>?, val even: Node<A>?)

    fun <A> push(x: A, t: Node<A>?): Node<A> = if (t == null) Node(x, null, null) else Node(x, push(t.value, t.even), t.odd)

    fun <A> interleave(odd: Node<A>?, even: Node<A>?): Node<A>? =
        if (odd == null) null else Node(odd.value, even, interleave(odd.odd, odd.even))

    tailrec fun <A> get(i: Long, t: Node<A>?): A = when {
        t == null -> error("no such index")
        i == 0L -> t.value
        i % 2 == 1L -> get(i / 2, t.odd)
        else -> get(i / 2 - 1, t.even)
    }

    fun <A> set(i: Long, y: A, t: Node<A>?): Node<A> = when {
        t == null -> error("no such index")
        i == 0L -> Node(y, t.odd, t.even)
        i % 2 == 1L -> Node(t.value, set(i / 2, y, t.odd), t.even)
        else -> Node(t.value, t.odd, set(i / 2 - 1, y, t.even))
    }

    fun <A> swap(i: Long, j: Long, t: Node<A>?): Node<A> = set(i, get(j, t), set(j, get(i, t), t))

    inline fun <A, B> drain(initial: B, array: Node<A>?, f: (B, A) -> B): B {
        var acc = initial
        var t = array
        while (t != null) {
            acc = f(acc, t.value)
            t = interleave(t.odd, t.even)
        }
        return acc
    }

    fun shuffled(size: Long, start: Long): Node<Long>? {
        var array: Node<Long>? = null
        var seed = start
        for (x in 1..size) array = push(x, array)
        for (i in 1 until size) {
            seed = seed * 48271 % 2147483647
            array = swap(i, seed % (i + 1), array)
        }
        return array
    }

    fun run(n: Long): Long {
        var check = 0L
        for (seed in 1..n) check = drain(check, shuffled(2000, seed)) { a, x -> (a * 31 + x) % 1000000007 }
        return check
    }
}
