final class Interpreter {
    enum Operator { ADD, SUBTRACT, MULTIPLY, REMAINDER, LESS }

    sealed interface Expr {}
    record Num(long n) implements Expr {}
    record Var(String name) implements Expr {}
    record Binary(Operator operator, Expr a, Expr b) implements Expr {}
    record If(Expr test, Expr yes, Expr no) implements Expr {}
    record Lambda(String x, Expr body) implements Expr {}
    record Rec(String f, String x, Expr body) implements Expr {}
    record Apply(Expr f, Expr a) implements Expr {}
    record Let(String x, Expr a, Expr body) implements Expr {}

    sealed interface Value {}
    record Number(long n) implements Value {}
    record Closure(String x, Expr body, List<Binding> env) implements Value {}
    record Recursive(String f, String x, Expr body, List<Binding> env) implements Value {}

    record Binding(String name, Value value) {}

    static List<Binding> bind(String name, Value value, List<Binding> env) {
        return new List<>(new Binding(name, value), env);
    }

    static Value lookup(String name, List<Binding> env) {
        for (; env != null; env = env.tail) {
            if (env.head.name.equals(name)) return env.head.value;
        }
        throw new IllegalStateException("unbound: " + name);
    }

    static long number(Value value) {
        if (value instanceof Number number) return number.n;
        throw new IllegalStateException("not a number");
    }

    static long operate(Operator operator, long a, long b) {
        return switch (operator) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case REMAINDER -> a % b;
            case LESS -> a < b ? 1 : 0;
        };
    }

    static Value eval(List<Binding> env, Expr expr) {
        if (expr instanceof Num e) return new Number(e.n);
        if (expr instanceof Var e) return lookup(e.name, env);
        if (expr instanceof Binary e) {
            return new Number(operate(e.operator, number(eval(env, e.a)), number(eval(env, e.b))));
        }
        if (expr instanceof If e) return eval(env, number(eval(env, e.test)) != 0 ? e.yes : e.no);
        if (expr instanceof Lambda e) return new Closure(e.x, e.body, env);
        if (expr instanceof Rec e) return new Recursive(e.f, e.x, e.body, env);
        if (expr instanceof Apply e) return apply(eval(env, e.f), eval(env, e.a));
        Let e = (Let) expr;
        return eval(bind(e.x, eval(env, e.a), env), e.body);
    }

    static Value apply(Value function, Value argument) {
        if (function instanceof Closure c) return eval(bind(c.x, argument, c.env), c.body);
        if (function instanceof Recursive c) return eval(bind(c.x, argument, bind(c.f, c, c.env)), c.body);
        throw new IllegalStateException("not a function");
    }

    static Expr below(long k) {
        return new Apply(new Var("tree"), new Binary(Operator.SUBTRACT, new Var("n"), new Num(k)));
    }

    static long run(long n) {
        Expr twice = new Lambda("f", new Lambda("x", new Apply(new Var("f"), new Apply(new Var("f"), new Var("x")))));
        Expr scaled = new Binary(Operator.ADD, new Binary(Operator.MULTIPLY, new Var("x"), new Num(31)), new Num(7));
        Expr step = new Lambda("x", new Binary(Operator.REMAINDER, scaled, new Num(101)));
        Expr leaf = new Apply(new Apply(new Var("twice"), new Var("step")), new Var("n"));
        Expr small = new Binary(Operator.LESS, new Var("n"), new Num(2));
        Expr tree = new Rec("tree", "n", new If(small, leaf, new Binary(Operator.ADD, below(1), below(2))));
        return number(eval(null, new Let("twice", twice, new Let("step", step, new Apply(tree, new Num(n))))));
    }
}
