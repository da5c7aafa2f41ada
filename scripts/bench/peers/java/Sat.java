final class Sat {
    record Solution(List<Long> chosen) {}

    static boolean member(long literal, List<Long> clause) {
        while (clause != null && clause.head != literal) clause = clause.tail;
        return clause != null;
    }

    static List<List<Long>> assume(long literal, List<List<Long>> clauses) {
        List<List<Long>> open = List.filter(clause -> !member(literal, clause), clauses);
        return List.map(clause -> List.filter(other -> other != -literal, clause), open);
    }

    static List<Long> shortest(List<Long> best, List<List<Long>> clauses) {
        for (; clauses != null; clauses = clauses.tail) {
            if (List.length(clauses.head) < List.length(best)) best = clauses.head;
        }
        return best;
    }

    static Solution attempt(long literal, List<Long> chosen, List<List<Long>> clauses) {
        return solve(new List<>(literal, chosen), assume(literal, clauses));
    }

    /** Null if there is no solution. */
    static Solution solve(List<Long> chosen, List<List<Long>> clauses) {
        if (clauses == null) return new Solution(chosen);
        List<Long> clause = shortest(clauses.head, clauses.tail);
        if (clause == null) return null;
        Solution found = attempt(clause.head, chosen, clauses);
        return found != null || clause.tail == null ? found : attempt(-clause.head, chosen, clauses);
    }

    static long next(long seed) {
        return seed * 48271 % 2147483647;
    }

    static long literal(long seed) {
        return seed / 40 % 2 == 0 ? seed % 40 + 1 : -(seed % 40 + 1);
    }

    static List<List<Long>> formula(long seed, int size) {
        if (size == 0) return null;
        long a = next(seed), b = next(a), c = next(b);
        List<Long> clause = new List<>(literal(a), new List<>(literal(b), new List<>(literal(c), null)));
        return new List<>(clause, formula(c, size - 1));
    }

    static long score(long seed) {
        Solution found = solve(null, formula(seed, 170));
        return found == null ? 1 : List.fold((a, x) -> a + Math.abs(x), 0L, found.chosen);
    }

    static long run(long n) {
        return List.fold((a, seed) -> a + score(seed), 0L, List.range(1, n));
    }
}
