import java.util.function.Function;
import java.util.function.ToLongFunction;

final class Kayles {
    static <P> long search(
            Function<P, List<P>> moves, ToLongFunction<P> estimate, int depth, long alpha, long beta, P position) {
        if (depth == 0) return estimate.applyAsLong(position);
        List<P> options = moves.apply(position);
        if (options == null) return -1000;
        for (; options != null; options = options.tail) {
            long score = -search(moves, estimate, depth - 1, -beta, -alpha, options.head);
            if (score >= beta) return score;
            alpha = Math.max(alpha, score);
        }
        return alpha;
    }

    static List<Long> standing(long pins, List<Long> rows) {
        return pins == 0 ? rows : new List<>(pins, rows);
    }

    static List<List<Long>> knock(long count, long pins, List<Long> rows) {
        long left = pins - count;
        return left < 0 ? null : List.map(k -> standing(k, standing(left - k, rows)), List.range(0, left / 2));
    }

    static List<List<Long>> moves(List<Long> rows) {
        if (rows == null) return null;
        List<List<Long>> elsewhere = List.map(rest -> new List<>(rows.head, rest), moves(rows.tail));
        return List.append(knock(1, rows.head, rows.tail), List.append(knock(2, rows.head, rows.tail), elsewhere));
    }

    static long estimate(List<Long> rows) {
        return List.fold((score, pins) -> (score * 7 + pins) % 101, 0L, rows) - 50;
    }

    static long round(long seed) {
        List<Long> opening = new List<>(seed % 5 + 3, new List<>(seed % 7 + 2, new List<>(seed % 3 + 4, null)));
        return Math.abs(search(Kayles::moves, Kayles::estimate, 6, -1000, 1000, opening));
    }

    static long run(long n) {
        return List.fold((a, seed) -> a + round(seed), 0L, List.range(1, n));
    }
}
