private typealias Literals = Cons<Long>?

object Sat {
    private class Solution(val chosen: Literals)

    private tailrec fun member(literal: Long, clause: Literals): Boolean =
        clause != null && (clause.head == literal || member(literal, clause.tail))

    private fun assume(literal: Long, clauses: Cons<Literals>?): Cons<Literals>? =
        clauses.filter { !member(literal, it) }.map { clause -> clause.filter { it != -literal } }

    private fun solve(chosen: Literals, clauses: Cons<Literals>?): Solution? {
        if (clauses == null) return Solution(chosen)
        fun attempt(literal: Long) = solve(Cons(literal, chosen), assume(literal, clauses))
        val shortest = clauses.tail.fold(clauses.head) { best, c -> if (c.length() < best.length()) c else best }
        return when {
            shortest == null -> null
            shortest.tail == null -> attempt(shortest.head)
            else -> attempt(shortest.head) ?: attempt(-shortest.head)
        }
    }

    private fun next(seed: Long): Long = seed * 48271 % 2147483647

    private fun literal(seed: Long): Long = if (seed / 40 % 2 == 0L) seed % 40 + 1 else -(seed % 40 + 1)

    private fun formula(seed: Long, size: Int): Cons<Literals>? {
        if (size == 0) return null
        val a = next(seed)
        val b = next(a)
        val c = next(b)
        return Cons(Cons(literal(a), Cons(literal(b), Cons(literal(c), null))), formula(c, size - 1))
    }

    private fun score(seed: Long): Long {
        val solution = solve(null, formula(seed, 170)) ?: return 1
        return solution.chosen.fold(0L) { a, x -> a + Math.abs(x) }
    }

    fun run(n: Long): Long = range(1, n).fold(0L) { a, seed -> a + score(seed) }
}
