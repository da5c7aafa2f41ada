import java.util.function.BinaryOperator;
import java.util.function.LongFunction;

final class Segments {
    /** A tip has no children. */
    record Seg<A>(A measure, Seg<A> left, Seg<A> right) {}
    record Span(long total, long prefix, long suffix, long best) {}

    static <A> Seg<A> fork(BinaryOperator<A> op, Seg<A> l, Seg<A> r) {
        return new Seg<>(op.apply(l.measure, r.measure), l, r);
    }

    static <A> Seg<A> build(BinaryOperator<A> op, LongFunction<A> f, long low, long high) {
        if (low == high) return new Seg<>(f.apply(low), null, null);
        long mid = (low + high) / 2;
        return fork(op, build(op, f, low, mid), build(op, f, mid + 1, high));
    }

    static <A> Seg<A> update(BinaryOperator<A> op, long i, A x, long low, long high, Seg<A> t) {
        if (t.left == null) return new Seg<>(x, null, null);
        long mid = (low + high) / 2;
        if (i <= mid) return fork(op, update(op, i, x, low, mid, t.left), t.right);
        return fork(op, t.left, update(op, i, x, mid + 1, high, t.right));
    }

    static <A> A query(BinaryOperator<A> op, long from, long to, long low, long high, Seg<A> t) {
        if (from <= low && high <= to) return t.measure;
        long mid = (low + high) / 2;
        if (to <= mid) return query(op, from, to, low, mid, t.left);
        if (from > mid) return query(op, from, to, mid + 1, high, t.right);
        return op.apply(query(op, from, to, low, mid, t.left), query(op, from, to, mid + 1, high, t.right));
    }

    static Span single(long k) {
        long x = k * 7919 % 201 - 100;
        return new Span(x, x, x, x);
    }

    static Span beside(Span a, Span b) {
        return new Span(a.total + b.total, Math.max(a.prefix, a.total + b.prefix), Math.max(b.suffix, a.suffix + b.total),
            Math.max(a.suffix + b.prefix, Math.max(a.best, b.best)));
    }

    static long run(long n) {
        BinaryOperator<Span> op = Segments::beside;
        Seg<Span> tree = build(op, Segments::single, 0, 4095);
        long check = 0;
        for (long k = 1; k <= n; k++) {
            tree = update(op, k * 613 % 4096, single(k), 0, 4095, tree);
            long from = k * 389 % 2048;
            check = (check * 31 + Math.abs(query(op, from, from + k % 2039, 0, 4095, tree).best)) % 1000000007;
        }
        return check;
    }
}
