object Inference {
    private sealed class Term
    private class Var(val index: Long) : Term()
    private class Lam(val body: Term) : Term()
    private class App(val f: Term, val x: Term) : Term()

    private sealed class Type
    private class Unknown(val id: Long) : Type()
    private class Arrow(val from: Type, val to: Type) : Type()

    private class Equation(val left: Type, val right: Type)
    private class State(val fresh: Long, val equations: Cons<Equation>?)

    private fun terms(size: Long, scope: Long): Cons<Term>? {
        if (size == 0L) return range(0, scope - 1).map<Long, Term> { Var(it) }
        val result = Builder<Term>()
        terms(size - 1, scope + 1).forEach { result.add(Lam(it)) }
        for (left in 0 until size) {
            val arguments = terms(size - 1 - left, scope)
            terms(left, scope).forEach { f -> arguments.forEach { result.add(App(f, it)) } }
        }
        return result.before(null)
    }

    private fun constrain(context: Cons<Type>?, term: Term, wanted: Type, state: State): State = when (term) {
        is Var -> State(state.fresh, Cons(Equation(context.drop(term.index)!!.head, wanted), state.equations))
        is Lam -> {
            val from = Unknown(state.fresh)
            val to = Unknown(state.fresh + 1)
            val equations = Cons(Equation(wanted, Arrow(from, to)), state.equations)
            constrain(Cons(from, context), term.body, to, State(state.fresh + 2, equations))
        }
        is App -> {
            val from = Unknown(state.fresh)
            val after = constrain(context, term.f, Arrow(from, wanted), State(state.fresh + 1, state.equations))
            constrain(context, term.x, from, after)
        }
    }

    private fun occurs(v: Long, t: Type): Boolean = when (t) {
        is Unknown -> v == t.id
        is Arrow -> occurs(v, t.from) || occurs(v, t.to)
    }

    private fun replace(v: Long, by: Type, t: Type): Type = when (t) {
        is Unknown -> if (v == t.id) by else t
        is Arrow -> Arrow(replace(v, by, t.from), replace(v, by, t.to))
    }

    private tailrec fun solve(equations: Cons<Equation>?, goal: Type): Type? {
        if (equations == null) return goal
        val left = equations.head.left
        val right = equations.head.right
        val rest = equations.tail
        if (left is Arrow && right is Arrow)
            return solve(Cons(Equation(left.from, right.from), Cons(Equation(left.to, right.to), rest)), goal)
        val v = if (left is Unknown) left.id else (right as Unknown).id
        val t = if (left is Unknown) right else left
        if (t is Unknown && t.id == v) return solve(rest, goal)
        if (occurs(v, t)) return null
        return solve(rest.map { Equation(replace(v, t, it.left), replace(v, t, it.right)) }, replace(v, t, goal))
    }

    private fun infer(first: Long, term: Term): Type? =
        solve(constrain(null, term, Unknown(first), State(first + 1, null)).equations, Unknown(first))

    private fun weight(t: Type): Long = when (t) {
        is Unknown -> t.id
        is Arrow -> weight(t.from) + weight(t.to)
    }

    fun run(n: Long): Long {
        val closed = terms(7, 0)
        var total = 0L
        for (first in 1..n) closed.forEach { term -> infer(first, term)?.let { total += weight(it) } }
        return total
    }
}
