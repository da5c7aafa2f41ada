final class Turing {
    enum State { A, B, C, D, E, HALT }
    enum Move { LEFT, RIGHT }
    record Rule(boolean mark, Move move, State next) {}
    record Tape(List<Boolean> left, boolean marked, List<Boolean> right) {}

    interface Rules {
        Rule find(State state, boolean mark);
    }

    static Rule beaver(State state, boolean mark) {
        return switch (state) {
            case A -> mark ? new Rule(true, Move.LEFT, State.C) : new Rule(true, Move.RIGHT, State.B);
            case B -> mark ? new Rule(true, Move.RIGHT, State.B) : new Rule(true, Move.RIGHT, State.C);
            case C -> mark ? new Rule(false, Move.LEFT, State.E) : new Rule(true, Move.RIGHT, State.D);
            case D -> mark ? new Rule(true, Move.LEFT, State.D) : new Rule(true, Move.LEFT, State.A);
            case E -> mark ? new Rule(false, Move.LEFT, State.A) : new Rule(true, Move.RIGHT, State.HALT);
            case HALT -> throw new IllegalStateException("the machine has halted");
        };
    }

    static Tape advance(boolean mark, Move move, Tape tape) {
        if (move == Move.LEFT) {
            List<Boolean> right = new List<>(mark, tape.right);
            return tape.left == null ? new Tape(null, false, right) : new Tape(tape.left.tail, tape.left.head, right);
        }
        List<Boolean> left = new List<>(mark, tape.left);
        return tape.right == null ? new Tape(left, false, null) : new Tape(left, tape.right.head, tape.right.tail);
    }

    static Tape execute(Rules rules, long fuel, State state, Tape tape) {
        for (; fuel != 0 && state != State.HALT; fuel--) {
            Rule rule = rules.find(state, tape.marked);
            state = rule.next;
            tape = advance(rule.mark, rule.move, tape);
        }
        return tape;
    }

    static long marks(Tape tape) {
        List<Boolean> cells = new List<>(tape.marked, List.append(tape.left, tape.right));
        return List.length(List.filter(cell -> cell, cells));
    }

    static long run(long n) {
        long total = 0;
        for (long k = 1; k <= n; k++) {
            total += marks(execute(Turing::beaver, 1000 * k, State.A, new Tape(null, false, null)));
        }
        return total;
    }
}
