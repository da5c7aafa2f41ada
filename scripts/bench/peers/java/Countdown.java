import java.util.function.Function;

final class Countdown {
    enum Op { ADD, SUB, MUL, DIV }
    sealed interface Expr {}
    record Num(long value) implements Expr {}
    record Apply(Op op, Expr left, Expr right) implements Expr {}
    record Result(Expr expr, long value) {}
    record Split(List<Long> left, List<Long> right) {}

    static <A> List<A> one(A x) {
        return new List<>(x, null);
    }

    static <A, B> List<B> concatMap(Function<A, List<B>> f, List<A> xs) {
        List.Builder<B> result = new List.Builder<>();
        for (; xs != null; xs = xs.tail) {
            for (List<B> ys = f.apply(xs.head); ys != null; ys = ys.tail) result.add(ys.head);
        }
        return result.before(null);
    }

    static <A> List<List<A>> subsets(List<A> xs) {
        if (xs == null) return one(null);
        List<List<A>> others = subsets(xs.tail);
        return List.append(others, List.map(ys -> new List<>(xs.head, ys), others));
    }

    static <A> List<List<A>> interleave(A x, List<A> ys) {
        if (ys == null) return one(one(x));
        return new List<>(new List<>(x, ys), List.map(zs -> new List<>(ys.head, zs), interleave(x, ys.tail)));
    }

    static <A> List<List<A>> orders(List<A> xs) {
        return xs == null ? one(null) : concatMap(ys -> interleave(xs.head, ys), orders(xs.tail));
    }

    static List<Split> splits(List<Long> xs) {
        if (xs == null || xs.tail == null) return null;
        List<Split> later = List.map(s -> new Split(new List<>(xs.head, s.left), s.right), splits(xs.tail));
        return new List<>(new Split(one(xs.head), xs.tail), later);
    }

    static List<Result> add(Op op, Result a, Result b, long value, List<Result> rest) {
        return new List<>(new Result(new Apply(op, a.expr, b.expr), value), rest);
    }

    static List<Result> combine(Result a, Result b) {
        long x = a.value, y = b.value;
        List<Result> quotient = y != 1 && x % y == 0 ? add(Op.DIV, a, b, x / y, null) : null;
        if (x > y) return add(Op.SUB, a, b, x - y, quotient);
        return add(Op.ADD, a, b, x + y, x != 1 ? add(Op.MUL, a, b, x * y, quotient) : quotient);
    }

    static List<Result> across(Split split) {
        List<Result> rights = results(split.right);
        return concatMap(a -> concatMap(b -> combine(a, b), rights), results(split.left));
    }

    static List<Result> results(List<Long> numbers) {
        if (numbers != null && numbers.tail == null) return one(new Result(new Num(numbers.head), numbers.head));
        return concatMap(Countdown::across, splits(numbers));
    }

    static List<Expr> solutions(List<Long> numbers, long target) {
        List<List<Long>> choices = concatMap(Countdown::orders, subsets(numbers));
        return concatMap(choice -> List.map(Result::expr, List.filter(r -> r.value == target, results(choice))), choices);
    }

    static long weight(Expr e) {
        return e instanceof Apply a ? 2 * weight(a.left) + weight(a.right) : ((Num) e).value;
    }

    static long run(long n) {
        long total = 0;
        for (long k = 1; k <= n; k++) {
            List<Long> numbers = new List<>(1 + k % 4, new List<>(5 + k % 3, new List<>(8 + k % 5, new List<>(25L, one(50L)))));
            for (List<Expr> es = solutions(numbers, 100 + k * 37 % 400); es != null; es = es.tail) total += weight(es.head);
        }
        return total;
    }
}
