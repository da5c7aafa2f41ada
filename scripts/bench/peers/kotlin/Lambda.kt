object Lambda {
    sealed class Term
    class Var(val index: Long) : Term()
    class Lam(val body: Term) : Term()
    class App(val f: Term, val x: Term) : Term()

    fun shift(by: Long, cutoff: Long, t: Term): Term = when (t) {
        is Var -> if (t.index >= cutoff) Var(t.index + by) else t
        is Lam -> Lam(shift(by, cutoff + 1, t.body))
        is App -> App(shift(by, cutoff, t.f), shift(by, cutoff, t.x))
    }

    fun substitute(depth: Long, value: Term, t: Term): Term = when (t) {
        is Var -> if (t.index == depth) shift(depth, 0, value) else if (t.index > depth) Var(t.index - 1) else t
        is Lam -> Lam(substitute(depth + 1, value, t.body))
        is App -> App(substitute(depth, value, t.f), substitute(depth, value, t.x))
    }

    fun weakHead(term: Term): Term {
        var t = term
        while (t is App) {
            val f = weakHead(t.f)
            if (f !is Lam) return App(f, t.x)
            t = substitute(0, t.x, f.body)
        }
        return t
    }

    fun normalise(t: Term): Term = when (val head = weakHead(t)) {
        is Lam -> Lam(normalise(head.body))
        is App -> App(normalise(head.f), normalise(head.x))
        is Var -> head
    }

    fun size(t: Term): Long = when (t) {
        is Var -> 1
        is Lam -> 1 + size(t.body)
        is App -> 1 + size(t.f) + size(t.x)
    }

    fun numeral(k: Long): Term {
        var t: Term = Var(0)
        for (i in 1..k) t = App(Var(1), t)
        return Lam(Lam(t))
    }

    fun run(n: Long): Long {
        val next = Lam(Lam(Lam(App(Var(1), App(App(Var(2), Var(1)), Var(0))))))
        val times = Lam(Lam(Lam(App(Var(2), App(Var(1), Var(0))))))
        val stage = Lam(Lam(App(App(times, Var(0)), App(Var(1), App(next, Var(0))))))
        val factorial = Lam(App(App(App(Var(0), stage), Lam(numeral(1))), numeral(1)))
        var check = 0L
        for (k in 1..n) check = (check * 31 + size(normalise(App(factorial, numeral(3 + k % 4))))) % 1000000007
        return check
    }
}
