final class Clausify {
    sealed interface Formula {}
    record Atom(long name) implements Formula {}
    record Not(Formula p) implements Formula {}
    record And(Formula p, Formula q) implements Formula {}
    record Or(Formula p, Formula q) implements Formula {}
    record Implies(Formula p, Formula q) implements Formula {}

    static long next(long seed) {
        return seed * 48271 % 2147483647;
    }

    static Formula formula(int depth, long seed) {
        if (depth == 0) return new Atom(seed % 9 + 1);
        Formula p = formula(depth - 1, next(seed + 1)), q = formula(depth - 1, next(seed * 3));
        return switch ((int) (seed % 4)) {
            case 0 -> new And(p, q);
            case 1 -> new Or(p, q);
            case 2 -> new Implies(p, q);
            default -> new Not(new Or(p, q));
        };
    }

    static List<Long> union(List<Long> xs, List<Long> ys) {
        if (xs == null) return ys;
        if (ys == null) return xs;
        if (xs.head < ys.head) return new List<>(xs.head, union(xs.tail, ys));
        if (ys.head < xs.head) return new List<>(ys.head, union(xs, ys.tail));
        return new List<>(xs.head, union(xs.tail, ys.tail));
    }

    static boolean member(long x, List<Long> xs) {
        while (xs != null && xs.head != x) xs = xs.tail;
        return xs != null;
    }

    static boolean trivial(List<Long> clause) {
        for (List<Long> xs = clause; xs != null; xs = xs.tail) {
            if (xs.head < 0 && member(-xs.head, clause)) return true;
        }
        return false;
    }

    static List<List<Long>> distribute(List<List<Long>> cs, List<List<Long>> ds) {
        List<List<Long>> acc = null;
        for (; cs != null; cs = cs.tail) {
            List<Long> c = cs.head;
            List<List<Long>> joined = List.map(d -> union(c, d), ds);
            acc = List.append(List.filter(e -> !trivial(e), joined), acc);
        }
        return acc;
    }

    static List<List<Long>> combine(boolean conjunction, List<List<Long>> cs, List<List<Long>> ds) {
        return conjunction ? List.append(cs, ds) : distribute(cs, ds);
    }

    static List<List<Long>> clauses(boolean positive, Formula f) {
        if (f instanceof Atom a) return new List<>(new List<>(positive ? a.name : -a.name, null), null);
        if (f instanceof Not g) return clauses(!positive, g.p);
        if (f instanceof And g) return combine(positive, clauses(positive, g.p), clauses(positive, g.q));
        if (f instanceof Or g) return combine(!positive, clauses(positive, g.p), clauses(positive, g.q));
        Implies g = (Implies) f;
        return combine(!positive, clauses(!positive, g.p), clauses(positive, g.q));
    }

    static long run(long n) {
        long total = 0;
        for (long k = 1; k <= n; k++) {
            for (var cs = clauses(true, formula(5, next(k))); cs != null; cs = cs.tail) total += List.length(cs.head);
        }
        return total;
    }
}
