import java.util.function.Function;

final class Tableaux {
    /** A row after an insertion, and what fell out of it, or null. */
    record Bump(Long bumped, List<Long> row) {}

    static Bump bump(Long x, List<Long> row) {
        if (row == null) return new Bump(null, new List<>(x, null));
        if (x < row.head) return new Bump(row.head, new List<>(x, row.tail));
        Bump rest = bump(x, row.tail);
        return new Bump(rest.bumped, new List<>(row.head, rest.row));
    }

    static List<List<Long>> insert(List<List<Long>> tableau, Long x) {
        if (tableau == null) return new List<>(new List<>(x, null), null);
        Bump b = bump(x, tableau.head);
        return new List<>(b.row, b.bumped == null ? tableau.tail : insert(tableau.tail, b.bumped));
    }

    static <A, B> List<B> concatMap(Function<A, List<B>> f, List<A> xs) {
        List.Builder<B> result = new List.Builder<>();
        for (; xs != null; xs = xs.tail) {
            for (List<B> ys = f.apply(xs.head); ys != null; ys = ys.tail) result.add(ys.head);
        }
        return result.before(null);
    }

    static <A> List<List<A>> interleavings(A x, List<A> ys) {
        List<List<A>> later = ys == null ? null : List.map(zs -> new List<>(ys.head, zs), interleavings(x, ys.tail));
        return new List<>(new List<>(x, ys), later);
    }

    static <A> List<List<A>> permutations(List<A> xs) {
        if (xs == null) return new List<>(null, null);
        return concatMap(ys -> interleavings(xs.head, ys), permutations(xs.tail));
    }

    static long sum(List<Long> xs) {
        long total = 0;
        for (; xs != null; xs = xs.tail) total += xs.head;
        return total;
    }

    static long digest(long check, List<List<Long>> rows) {
        for (; rows != null; rows = rows.tail) check = (check * 31 + List.length(rows.head) * sum(rows.head)) % 1000000007;
        return check;
    }

    static long run(long n) {
        long check = 0;
        for (long k = 1; k <= n; k++) {
            List<List<Long>> start = insert(insert(insert(null, k % 9), k % 7), k % 5);
            for (List<List<Long>> words = permutations(List.range(1, 7)); words != null; words = words.tail) {
                check = digest(check, List.fold(Tableaux::insert, start, words.head));
            }
        }
        return check;
    }
}
