final class Liveness {
    sealed interface Stmt {}
    record Assign(long target, long a, long b) implements Stmt {}
    record Seq(Stmt first, Stmt second) implements Stmt {}
    record Branch(long test, Stmt yes, Stmt no) implements Stmt {}
    record Loop(long test, Stmt body) implements Stmt {}

    static List<Long> union(List<Long> xs, List<Long> ys) {
        List.Builder<Long> out = new List.Builder<>();
        while (xs != null && ys != null) {
            long x = xs.head, y = ys.head;
            out.add(x <= y ? xs.head : ys.head);
            if (x <= y) xs = xs.tail;
            if (y <= x) ys = ys.tail;
        }
        return out.before(xs == null ? ys : xs);
    }

    static List<Long> add(long x, List<Long> set) {
        return union(new List<>(x, null), set);
    }

    static List<Long> live(Stmt stmt, List<Long> after) {
        if (stmt instanceof Assign s) return add(s.a, add(s.b, List.filter(v -> v != s.target, after)));
        if (stmt instanceof Seq s) return live(s.first, live(s.second, after));
        if (stmt instanceof Branch s) return add(s.test, union(live(s.yes, after), live(s.no, after)));
        Loop loop = (Loop) stmt;
        List<Long> set = add(loop.test, after);
        while (true) {
            List<Long> grown = union(set, live(loop.body, set));
            if (List.length(grown) == List.length(set)) return set;
            set = grown;
        }
    }

    static long next(long seed) {
        return seed * 48271 % 2147483647;
    }

    static Stmt program(int depth, long seed) {
        if (depth == 0) return new Assign(seed % 32, seed / 32 % 32, seed / 1024 % 32);
        Stmt first = program(depth - 1, next(seed + 1));
        long test = seed / 8 % 32;
        if (seed % 8 == 0) return new Loop(test, first);
        Stmt second = program(depth - 1, next(3 * seed + 2));
        return seed % 8 == 1 ? new Branch(test, first, second) : new Seq(first, second);
    }

    static long run(long n) {
        long total = 0;
        for (long k = 1; k <= n; k++) total += List.fold(Long::sum, 0L, live(program(8, next(k)), null));
        return total;
    }
}
