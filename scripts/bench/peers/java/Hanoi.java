final class Hanoi {
    enum Peg { LEFT, MIDDLE, RIGHT }

    record Towers(List<Long> left, List<Long> middle, List<Long> right, long lifted) {
        List<Long> discs(Peg peg) {
            return switch (peg) {
                case LEFT -> left;
                case MIDDLE -> middle;
                case RIGHT -> right;
            };
        }

        Towers replace(Peg peg, List<Long> pile, long weight) {
            return switch (peg) {
                case LEFT -> new Towers(pile, middle, right, lifted + weight);
                case MIDDLE -> new Towers(left, pile, right, lifted + weight);
                case RIGHT -> new Towers(left, middle, pile, lifted + weight);
            };
        }
    }

    static List<Long> place(Long disc, List<Long> pile) {
        if (pile != null && pile.head < disc) throw new IllegalStateException("a disc on a smaller one");
        return new List<>(disc, pile);
    }

    static Towers move(Peg from, Peg to, Towers towers) {
        List<Long> pile = towers.discs(from);
        if (pile == null) throw new IllegalStateException("an empty peg");
        return towers.replace(from, pile.tail, pile.head).replace(to, place(pile.head, towers.discs(to)), 0);
    }

    static Towers solve(long count, Peg from, Peg to, Peg spare, Towers towers) {
        if (count == 0) return towers;
        return solve(count - 1, spare, to, from, move(from, to, solve(count - 1, from, spare, to, towers)));
    }

    static long run(long n) {
        return solve(n, Peg.LEFT, Peg.RIGHT, Peg.MIDDLE, new Towers(List.range(1, n), null, null, 0)).lifted;
    }
}
