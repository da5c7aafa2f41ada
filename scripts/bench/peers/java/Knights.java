final class Knights {
    record Square(long x, long y) {}

    static final List<Square> JUMPS = jumps(1, 2, 2, 1, 2, -1, 1, -2, -1, -2, -2, -1, -2, 1, -1, 2);

    static List<Square> jumps(long... steps) {
        List<Square> result = null;
        for (int i = steps.length - 2; i >= 0; i -= 2) result = new List<>(new Square(steps[i], steps[i + 1]), result);
        return result;
    }

    static boolean inside(Square s) {
        return 0 <= s.x && s.x < 6 && 0 <= s.y && s.y < 6;
    }

    static List<Square> moves(Square s) {
        return List.filter(Knights::inside, List.map(d -> new Square(s.x + d.x, s.y + d.y), JUMPS));
    }

    static boolean member(Square s, List<Square> xs) {
        for (; xs != null; xs = xs.tail) if (s.equals(xs.head)) return true;
        return false;
    }

    static long paths(long left, Square square, List<Square> visited) {
        if (left == 0) return 1;
        List<Square> free = List.filter(next -> !member(next, visited), moves(square));
        List<Square> path = new List<>(square, visited);
        long count = 0;
        for (; free != null; free = free.tail) count += paths(left - 1, free.head, path);
        return count;
    }

    static long run(long n) {
        return paths(n, new Square(0, 0), null);
    }
}
