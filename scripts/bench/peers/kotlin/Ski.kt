object Ski {
    private sealed class Term
    private object S : Term()
    private object K : Term()
    private object I : Term()
    private object Tick : Term()
    private class Var(val name: Int) : Term()
    private class App(val function: Term, val argument: Term) : Term()

    private fun abstracted(x: Int, term: Term): Term {
        if (term is Var && term.name == x) return I
        if (term !is App) return App(K, term)
        val p = abstracted(x, term.function)
        val q = abstracted(x, term.argument)
        return if (p is App && p.function === K && q is App && q.function === K) App(K, App(p.argument, q.argument))
        else App(App(S, p), q)
    }

    private fun iterated(k: Long): Term = if (k == 0L) Var(1) else App(Var(0), iterated(k - 1))

    private fun numeral(k: Long): Term = abstracted(0, abstracted(1, iterated(k)))

    private tailrec fun reduce(term: Term, spine: Cons<Term>?, ticks: Long): Long {
        if (term is App) return reduce(term.function, Cons(term.argument, spine), ticks)
        if (spine == null) return ticks
        return when (term) {
            is I -> reduce(spine.head, spine.tail, ticks)
            is K -> reduce(spine.head, (spine.tail ?: return ticks).tail, ticks)
            is S -> {
                val second = spine.tail ?: return ticks
                val third = second.tail ?: return ticks
                reduce(spine.head, Cons(third.head, Cons(App(second.head, third.head), third.tail)), ticks)
            }
            is Tick -> reduce(spine.head, spine.tail, ticks + 1)
            else -> ticks
        }
    }

    private fun power(base: Long, exponent: Long): Long =
        reduce(numeral(exponent), Cons(numeral(base), Cons<Term>(Tick, Cons<Term>(I, null))), 0)

    fun run(n: Long): Long = range(1, n).fold(0L) { total, k -> total + power(2 + k % 5, 2 + k % 4) }
}
