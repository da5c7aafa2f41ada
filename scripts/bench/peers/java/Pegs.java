final class Pegs {
    static final List<Long> HOLES = List.filter(Pegs::inside, List.range(0, 44));
    static final List<Long> DIRECTIONS = listOf(1, -1, 10, -10, 11, -11);

    static List<Long> listOf(long... items) {
        List.Builder<Long> out = new List.Builder<>();
        for (long item : items) out.add(item);
        return out.before(null);
    }

    static boolean inside(long hole) {
        return hole >= 0 && hole < 50 && hole % 10 <= hole / 10;
    }

    static boolean member(long x, List<Long> xs) {
        for (; xs != null; xs = xs.tail) if (xs.head == x) return true;
        return false;
    }

    static long wins(List<Long> pegs) {
        if (pegs.tail == null) return 1;
        long count = 0;
        for (List<Long> ps = pegs; ps != null; ps = ps.tail) {
            for (List<Long> ds = DIRECTIONS; ds != null; ds = ds.tail) {
                long from = ps.head, over = from + ds.head, to = over + ds.head;
                if (inside(to) && member(over, pegs) && !member(to, pegs)) {
                    count += wins(new List<>(to, List.filter(p -> p != from && p != over, pegs)));
                }
            }
        }
        return count;
    }

    static long run(long n) {
        List<Long> starts = List.take(n, new List<>(21L, HOLES));
        return List.fold(Long::sum, 0L, List.map(empty -> wins(List.filter(hole -> !hole.equals(empty), HOLES)), starts));
    }
}
