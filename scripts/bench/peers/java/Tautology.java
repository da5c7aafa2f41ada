final class Tautology {
    sealed interface Formula {}
    record Const(boolean value) implements Formula {}
    record Var(long name) implements Formula {}
    record If(Formula test, Formula yes, Formula no) implements Formula {}

    static final Formula TRUE = new Const(true), FALSE = new Const(false);

    static Formula implies(Formula a, Formula b) {
        return new If(a, b, TRUE);
    }

    static boolean member(long v, List<Long> xs) {
        for (; xs != null; xs = xs.tail) if (xs.head == v) return true;
        return false;
    }

    static boolean holds(Formula f, List<Long> yes, List<Long> no) {
        while (f instanceof If choice) {
            if (choice.test instanceof Const c) {
                f = c.value ? choice.yes : choice.no;
            } else if (choice.test instanceof Var v) {
                if (member(v.name, yes)) f = choice.yes;
                else if (member(v.name, no)) f = choice.no;
                else return holds(choice.yes, new List<>(v.name, yes), no) && holds(choice.no, yes, new List<>(v.name, no));
            } else {
                If inner = (If) choice.test;
                f = new If(inner.test, new If(inner.yes, choice.yes, choice.no), new If(inner.no, choice.yes, choice.no));
            }
        }
        return f instanceof Const c ? c.value : member(((Var) f).name, yes);
    }

    static long next(long seed) {
        return seed * 48271 % 2147483647;
    }

    static Formula formula(int depth, long seed) {
        if (depth == 0) return new Var(seed % 8);
        Formula a = formula(depth - 1, next(seed + 1)), b = formula(depth - 1, next(3 * seed + 2));
        return switch ((int) (seed % 3)) {
            case 0 -> new If(a, b, FALSE);
            case 1 -> new If(a, TRUE, b);
            default -> implies(a, b);
        };
    }

    static long run(long n) {
        long total = 0;
        for (long k = 1; k <= n; k++) {
            Formula p = formula(4, next(k)), q = formula(4, next(next(k)));
            if (holds(implies(p, q), null, null)) total += k;
            if (holds(implies(implies(implies(p, q), p), p), null, null)) total++;
        }
        return total;
    }
}
