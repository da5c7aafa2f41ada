object Rewriting {
    sealed class Term
    class Var(val id: Long) : Term()
    class App(val name: String, val args: Cons<Term>?) : Term()
    class Rule(val left: Term, val right: Term)
    class Env(val id: Long, val term: Term?, val rest: Env?)

    /** The empty environment; null stands for a failed match. */
    private val empty = Env(-1, null, null)
    private val one = App("e", null)
    private val x = Var(0)
    private val y = Var(1)
    private val z = Var(2)
    private val rules = arrayOf(
        Rule(mul(one, x), x), Rule(mul(x, one), x), Rule(mul(inv(x), x), one), Rule(mul(x, inv(x)), one),
        Rule(mul(mul(x, y), z), mul(x, mul(y, z))), Rule(inv(one), one), Rule(inv(inv(x)), x),
        Rule(mul(inv(x), mul(x, y)), y), Rule(mul(x, mul(inv(x), y)), y), Rule(inv(mul(x, y)), mul(inv(y), inv(x))),
    ).foldRight<Rule, Cons<Rule>?>(null) { rule, rest -> Cons(rule, rest) }

    private fun inv(a: Term): Term = App("i", Cons(a, null))

    private fun mul(a: Term, b: Term): Term = App("*", Cons(a, Cons(b, null)))

    private tailrec fun lookup(id: Long, env: Env?): Term? =
        if (env == null || env === empty) null else if (env.id == id) env.term else lookup(id, env.rest)

    private fun same(a: Term, b: Term): Boolean = when (a) {
        is Var -> b is Var && a.id == b.id
        is App -> b is App && a.name == b.name && sameAll(a.args, b.args)
    }

    private tailrec fun sameAll(xs: Cons<Term>?, ys: Cons<Term>?): Boolean =
        if (xs == null || ys == null) xs === ys else if (same(xs.head, ys.head)) sameAll(xs.tail, ys.tail) else false

    private fun matches(pattern: Term, term: Term, env: Env): Env? = when (pattern) {
        is Var -> {
            val bound = lookup(pattern.id, env)
            if (bound == null) Env(pattern.id, term, env) else if (same(bound, term)) env else null
        }
        is App -> if (term is App && pattern.name == term.name) matchAll(pattern.args, term.args, env) else null
    }

    private tailrec fun matchAll(ps: Cons<Term>?, ts: Cons<Term>?, env: Env): Env? {
        if (ps == null || ts == null) return env
        val more = matches(ps.head, ts.head, env) ?: return null
        return matchAll(ps.tail, ts.tail, more)
    }

    private fun normal(env: Env, term: Term): Term = when (term) {
        is Var -> lookup(term.id, env) ?: term
        is App -> reduce(App(term.name, term.args.map { normal(env, it) }))
    }

    private fun reduce(term: Term): Term {
        rules.forEach { rule ->
            val env = matches(rule.left, term, empty)
            if (env != null) return normal(env, rule.right)
        }
        return term
    }

    private fun word(depth: Long, seed: Long): Term {
        val r = seed * 48271 % 2147483647
        return when {
            depth == 0L -> Var(r % 3)
            r % 4 == 0L -> inv(word(depth - 1, r))
            else -> mul(word(depth - 1, r), word(depth - 1, r / 3 + 1))
        }
    }

    private fun hash(term: Term): Long = when (term) {
        is Var -> term.id + 1
        is App -> term.args.fold(7L) { a, t -> (a * 31 + hash(t)) % 1000000007 }
    }

    fun run(n: Long): Long {
        var total = 0L
        for (k in 1..n) total += hash(normal(empty, word(8, k)))
        return total
    }
}
