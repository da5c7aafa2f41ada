final class Jugs {
    record State(long a, long b, long c) {}

    static List<State> moves(State sizes, State s) {
        long a = s.a, b = s.b, c = s.c;
        long ab = Math.min(a, sizes.b - b), ac = Math.min(a, sizes.c - c), ba = Math.min(b, sizes.a - a);
        long bc = Math.min(b, sizes.c - c), ca = Math.min(c, sizes.a - a), cb = Math.min(c, sizes.b - b);
        return new List<>(new State(a - ab, b + ab, c), new List<>(new State(a - ac, b, c + ac),
            new List<>(new State(a + ba, b - ba, c), new List<>(new State(a, b - bc, c + bc),
            new List<>(new State(a + ca, b, c - ca), new List<>(new State(a, b + cb, c - cb), null))))));
    }

    static <A> boolean member(A x, List<A> xs) {
        for (; xs != null; xs = xs.tail) {
            if (x.equals(xs.head)) return true;
        }
        return false;
    }

    static long search(State sizes, long goal, List<State> level) {
        List<State> seen = level;
        for (long depth = 0; level != null; depth++) {
            for (var s = level; s != null; s = s.tail) {
                if (s.head.a == goal || s.head.b == goal || s.head.c == goal) return depth;
            }
            List<State> next = null;
            for (; level != null; level = level.tail) {
                for (var s = moves(sizes, level.head); s != null; s = s.tail) {
                    if (!member(s.head, next) && !member(s.head, seen)) next = new List<>(s.head, next);
                }
            }
            seen = List.append(next, seen);
            level = next;
        }
        return 0;
    }

    static long solve(long k) {
        long q = 40 + k % 31, r = 17 + k % 23;
        return search(new State(q + r, q, r), 1 + k % 53, new List<>(new State(q + r, 0, 0), null));
    }

    static long run(long n) {
        return List.fold(Long::sum, 0L, List.map(Jugs::solve, List.range(1, n)));
    }
}
