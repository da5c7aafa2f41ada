object Deriv {
    sealed class Expr
    class Num(val value: Long) : Expr()
    object X : Expr()
    class Add(val a: Expr, val b: Expr) : Expr()
    class Mul(val a: Expr, val b: Expr) : Expr()
    class Pow(val a: Expr, val k: Long) : Expr()

    private val zero = Num(0)
    private val one = Num(1)

    fun Expr.isNum(c: Long) = this is Num && value == c

    fun add(a: Expr, b: Expr): Expr = when {
        a is Num && b is Num -> Num(a.value + b.value)
        a.isNum(0) -> b
        b.isNum(0) -> a
        else -> Add(a, b)
    }

    fun mul(a: Expr, b: Expr): Expr = when {
        a is Num && b is Num -> Num(a.value * b.value)
        a.isNum(0) || b.isNum(1) -> a
        b.isNum(0) || a.isNum(1) -> b
        else -> Mul(a, b)
    }

    fun pow(a: Expr, k: Long): Expr = if (k == 1L) a else Pow(a, k)

    fun derive(e: Expr): Expr = when (e) {
        is Num -> zero
        is X -> one
        is Add -> add(derive(e.a), derive(e.b))
        is Mul -> add(mul(derive(e.a), e.b), mul(e.a, derive(e.b)))
        is Pow -> mul(mul(Num(e.k), pow(e.a, e.k - 1)), derive(e.a))
    }

    fun power(x: Long, k: Long): Long = if (k == 0L) 1 else x * power(x, k - 1) % 1000000007

    fun eval(x: Long, e: Expr): Long = when (e) {
        is Num -> e.value % 1000000007
        is X -> x
        is Add -> (eval(x, e.a) + eval(x, e.b)) % 1000000007
        is Mul -> eval(x, e.a) * eval(x, e.b) % 1000000007
        is Pow -> power(eval(x, e.a), e.k)
    }

    tailrec fun <A> times(count: Long, f: (A) -> A, x: A): A = if (count == 0L) x else times(count - 1, f, f(x))

    fun sample(k: Long): Expr {
        val quadratic = Add(Mul(Num(k % 7), Pow(X, 2)), Add(X, Num(k % 11)))
        return Mul(Pow(quadratic, 2 + k % 4), Add(Pow(Add(Mul(X, quadratic), one), 3), X))
    }

    fun run(n: Long): Long {
        var check = 0L
        for (k in 1..n) check = (check * 31 + eval(k, times(6, ::derive, sample(k)))) % 1000000007
        return check
    }
}
