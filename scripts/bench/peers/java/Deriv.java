import java.util.function.UnaryOperator;

final class Deriv {
    sealed interface Expr {}
    record Num(long value) implements Expr {}
    record Variable() implements Expr {}
    record Add(Expr a, Expr b) implements Expr {}
    record Mul(Expr a, Expr b) implements Expr {}
    record Pow(Expr a, long k) implements Expr {}

    static final Expr X = new Variable(), ZERO = new Num(0), ONE = new Num(1);

    static boolean is(long value, Expr e) {
        return e instanceof Num num && num.value == value;
    }

    static Expr add(Expr a, Expr b) {
        if (a instanceof Num x && b instanceof Num y) return new Num(x.value + y.value);
        return is(0, a) ? b : is(0, b) ? a : new Add(a, b);
    }

    static Expr mul(Expr a, Expr b) {
        if (a instanceof Num x && b instanceof Num y) return new Num(x.value * y.value);
        if (is(0, a) || is(1, b)) return a;
        if (is(0, b) || is(1, a)) return b;
        return new Mul(a, b);
    }

    static Expr pow(Expr a, long k) {
        return k == 1 ? a : new Pow(a, k);
    }

    static Expr derive(Expr e) {
        if (e instanceof Num) return ZERO;
        if (e instanceof Add s) return add(derive(s.a), derive(s.b));
        if (e instanceof Mul m) return add(mul(derive(m.a), m.b), mul(m.a, derive(m.b)));
        if (e instanceof Pow p) return mul(mul(new Num(p.k), pow(p.a, p.k - 1)), derive(p.a));
        return ONE;
    }

    static long power(long x, long k) {
        long result = 1;
        for (; k != 0; k--) result = x * result % 1000000007;
        return result;
    }

    static long eval(long x, Expr e) {
        if (e instanceof Num c) return c.value % 1000000007;
        if (e instanceof Add s) return (eval(x, s.a) + eval(x, s.b)) % 1000000007;
        if (e instanceof Mul m) return eval(x, m.a) * eval(x, m.b) % 1000000007;
        if (e instanceof Pow p) return power(eval(x, p.a), p.k);
        return x;
    }

    static <A> A times(long count, UnaryOperator<A> f, A x) {
        for (; count != 0; count--) x = f.apply(x);
        return x;
    }

    static Expr sample(long k) {
        Expr quadratic = new Add(new Mul(new Num(k % 7), new Pow(X, 2)), new Add(X, new Num(k % 11)));
        return new Mul(new Pow(quadratic, 2 + k % 4), new Add(new Pow(new Add(new Mul(X, quadratic), ONE), 3), X));
    }

    static long run(long n) {
        long check = 0;
        for (long k = 1; k <= n; k++) check = (check * 31 + eval(k, times(6, Deriv::derive, sample(k)))) % 1000000007;
        return check;
    }
}
