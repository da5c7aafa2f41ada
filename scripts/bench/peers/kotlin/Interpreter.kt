@file:Suppress("NON_TAIL_RECURSIVE_CALL")

object Interpreter {
    private enum class Operator { ADD, SUBTRACT, MULTIPLY, REMAINDER, LESS }

    private sealed class Expr
    private class Num(val n: Long) : Expr()
    private class Var(val name: String) : Expr()
    private class Binary(val operator: Operator, val a: Expr, val b: Expr) : Expr()
    private class If(val test: Expr, val yes: Expr, val no: Expr) : Expr()
    private class Lambda(val x: String, val body: Expr) : Expr()
    private class Rec(val f: String, val x: String, val body: Expr) : Expr()
    private class Apply(val f: Expr, val a: Expr) : Expr()
    private class Let(val x: String, val a: Expr, val body: Expr) : Expr()

    private sealed class Value
    private class Number(val n: Long) : Value()
    private class Closure(val x: String, val body: Expr, val env: Cons<Binding>?) : Value()
    private class Recursive(val f: String, val x: String, val body: Expr, val env: Cons<Binding>?) : Value()

    private class Binding(val name: String, val value: Value)

    private fun bind(name: String, value: Value, env: Cons<Binding>?) = Cons(Binding(name, value), env)

    private fun lookup(name: String, env: Cons<Binding>?): Value {
        env.forEach { if (it.name == name) return it.value }
        error("unbound: $name")
    }

    private fun number(value: Value): Long = if (value is Number) value.n else error("not a number")

    private fun operate(operator: Operator, a: Long, b: Long): Long = when (operator) {
        Operator.ADD -> a + b
        Operator.SUBTRACT -> a - b
        Operator.MULTIPLY -> a * b
        Operator.REMAINDER -> a % b
        Operator.LESS -> if (a < b) 1 else 0
    }

    private tailrec fun eval(env: Cons<Binding>?, e: Expr): Value = when (e) {
        is Num -> Number(e.n)
        is Var -> lookup(e.name, env)
        is Binary -> Number(operate(e.operator, number(eval(env, e.a)), number(eval(env, e.b))))
        is If -> eval(env, if (number(eval(env, e.test)) != 0L) e.yes else e.no)
        is Lambda -> Closure(e.x, e.body, env)
        is Rec -> Recursive(e.f, e.x, e.body, env)
        is Apply -> call(eval(env, e.f), eval(env, e.a))
        is Let -> eval(bind(e.x, eval(env, e.a), env), e.body)
    }

    private fun call(f: Value, argument: Value): Value = when (f) {
        is Closure -> eval(bind(f.x, argument, f.env), f.body)
        is Recursive -> eval(bind(f.x, argument, bind(f.f, f, f.env)), f.body)
        is Number -> error("not a function")
    }

    private fun below(k: Long) = Apply(Var("tree"), Binary(Operator.SUBTRACT, Var("n"), Num(k)))

    fun run(n: Long): Long {
        val twice = Lambda("f", Lambda("x", Apply(Var("f"), Apply(Var("f"), Var("x")))))
        val scaled = Binary(Operator.ADD, Binary(Operator.MULTIPLY, Var("x"), Num(31)), Num(7))
        val step = Lambda("x", Binary(Operator.REMAINDER, scaled, Num(101)))
        val leaf = Apply(Apply(Var("twice"), Var("step")), Var("n"))
        val small = Binary(Operator.LESS, Var("n"), Num(2))
        val tree = Rec("tree", "n", If(small, leaf, Binary(Operator.ADD, below(1), below(2))))
        return number(eval(null, Let("twice", twice, Let("step", step, Apply(tree, Num(n))))))
    }
}
