object TwoThree {
    /** Null is the empty set. */
    private sealed class Keys
    private class Two(val l: Keys?, val k: Long, val r: Keys?) : Keys()
    private class Three(val l: Keys?, val j: Long, val c: Keys?, val k: Long, val r: Keys?) : Keys()

    private sealed class Grown
    private class Fits(val set: Keys) : Grown()
    private class Split(val a: Keys?, val m: Long, val b: Keys?) : Grown()

    private fun grow(x: Long, t: Keys?): Grown = when (t) {
        null -> Split(null, x, null)
        is Two -> when {
            x < t.k -> when (val g = grow(x, t.l)) {
                is Fits -> Fits(Two(g.set, t.k, t.r))
                is Split -> Fits(Three(g.a, g.m, g.b, t.k, t.r))
            }
            x > t.k -> when (val g = grow(x, t.r)) {
                is Fits -> Fits(Two(t.l, t.k, g.set))
                is Split -> Fits(Three(t.l, t.k, g.a, g.m, g.b))
            }
            else -> Fits(t)
        }
        is Three -> when {
            x == t.j || x == t.k -> Fits(t)
            x < t.j -> when (val g = grow(x, t.l)) {
                is Fits -> Fits(Three(g.set, t.j, t.c, t.k, t.r))
                is Split -> Split(Two(g.a, g.m, g.b), t.j, Two(t.c, t.k, t.r))
            }
            x < t.k -> when (val g = grow(x, t.c)) {
                is Fits -> Fits(Three(t.l, t.j, g.set, t.k, t.r))
                is Split -> Split(Two(t.l, t.j, g.a), g.m, Two(g.b, t.k, t.r))
            }
            else -> when (val g = grow(x, t.r)) {
                is Fits -> Fits(Three(t.l, t.j, t.c, t.k, g.set))
                is Split -> Split(Two(t.l, t.j, t.c), t.k, Two(g.a, g.m, g.b))
            }
        }
    }

    private fun insert(x: Long, t: Keys?): Keys = when (val g = grow(x, t)) {
        is Fits -> g.set
        is Split -> Two(g.a, g.m, g.b)
    }

    private tailrec fun has(x: Long, t: Keys?): Boolean = when (t) {
        null -> false
        is Two -> if (x == t.k) true else has(x, if (x < t.k) t.l else t.r)
        is Three -> if (x == t.j || x == t.k) true else has(x, if (x < t.j) t.l else if (x < t.k) t.c else t.r)
    }

    fun run(n: Long): Long {
        var seed = 1L
        var found = 0L
        for (round in 1..n) {
            var set: Keys? = null
            repeat(4000) {
                seed = seed * 48271 % 2147483647
                set = insert(seed % 10000, set)
            }
            for (i in 1..4000) if (has(i * 7919L % 10000, set)) found += i
        }
        return found
    }
}
