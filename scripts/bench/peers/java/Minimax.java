import java.util.function.Function;

final class Minimax {
    record Rose<A>(A value, Lazy<List<Rose<A>>> below) {}
    record Board(List<Long> mine, List<Long> theirs, List<Long> free) {}

    static final List<List<Long>> LINES = new List<>(line(0, 5), new List<>(line(3, 3),
        List.append(List.map(i -> line(4 * i, 1), List.range(0, 3)), List.map(i -> line(i, 4), List.range(0, 3)))));

    static <A> Rose<A> unfold(Function<A, List<A>> next, A x) {
        return new Rose<>(x, new Lazy<>(() -> List.map(y -> unfold(next, y), next.apply(x))));
    }

    static <A> Rose<A> prune(long depth, Rose<A> t) {
        return new Rose<>(t.value, new Lazy<>(() -> depth == 0 ? null : List.map(c -> prune(depth - 1, c), t.below.force())));
    }

    static <A, B> Rose<Lazy<B>> mapRose(Function<A, B> f, Rose<A> t) {
        return new Rose<>(new Lazy<>(() -> f.apply(t.value)), new Lazy<>(() -> List.map(c -> mapRose(f, c), t.below.force())));
    }

    static List<Long> line(long first, long step) {
        return List.map(i -> first + i * step, List.range(0, 3));
    }

    static boolean member(long c, List<Long> marks) {
        for (; marks != null; marks = marks.tail) if (marks.head == c) return true;
        return false;
    }

    static long held(List<Long> marks, List<Long> cells) {
        long count = 0;
        for (; cells != null; cells = cells.tail) if (member(cells.head, marks)) count++;
        return count;
    }

    static boolean holdsAll(List<Long> marks, List<Long> cells) {
        for (; cells != null; cells = cells.tail) if (!member(cells.head, marks)) return false;
        return true;
    }

    static boolean lost(Board board) {
        for (List<List<Long>> ls = LINES; ls != null; ls = ls.tail) if (holdsAll(board.theirs, ls.head)) return true;
        return false;
    }

    static Board play(Board board, long c) {
        return new Board(board.theirs, new List<>(c, board.mine), List.filter(d -> d != c, board.free));
    }

    static List<Board> moves(Board board) {
        return lost(board) ? null : List.map(c -> play(board, c), board.free);
    }

    static long score(Board board) {
        long total = 0;
        for (List<List<Long>> ls = LINES; ls != null; ls = ls.tail) {
            long a = held(board.mine, ls.head), b = held(board.theirs, ls.head);
            total += b == 4 ? -1000 : b == 0 ? a * a : a == 0 ? -(b * b) : 0;
        }
        return total;
    }

    static long search(long alpha, long beta, Rose<Lazy<Long>> t) {
        List<Rose<Lazy<Long>>> children = t.below.force();
        if (children == null) return t.value.force();
        for (; children != null; children = children.tail) {
            alpha = Math.max(alpha, -search(-beta, -alpha, children.head));
            if (alpha >= beta) break;
        }
        return alpha;
    }

    static long evaluate(Board board) {
        return search(-10000, 10000, mapRose(Minimax::score, prune(5, unfold(Minimax::moves, board))));
    }

    static Board opening(long k) {
        return play(play(new Board(null, null, List.range(0, 15)), k % 16), (k + 1 + k / 16 % 15) % 16);
    }

    static long run(long n) {
        long total = 0;
        for (long k = 1; k <= n; k++) total = (total * 31 + 10000 + evaluate(opening(k))) % 1000000007;
        return total;
    }
}
