object Turing {
    private enum class State { A, B, C, D, E, HALT }
    private enum class Move { LEFT, RIGHT }
    private class Rule(val mark: Boolean, val move: Move, val next: State)
    private class Tape(val left: Cons<Boolean>?, val marked: Boolean, val right: Cons<Boolean>?)

    private fun beaver(state: State, mark: Boolean): Rule = when (state) {
        State.A -> if (mark) Rule(true, Move.LEFT, State.C) else Rule(true, Move.RIGHT, State.B)
        State.B -> if (mark) Rule(true, Move.RIGHT, State.B) else Rule(true, Move.RIGHT, State.C)
        State.C -> if (mark) Rule(false, Move.LEFT, State.E) else Rule(true, Move.RIGHT, State.D)
        State.D -> if (mark) Rule(true, Move.LEFT, State.D) else Rule(true, Move.LEFT, State.A)
        State.E -> if (mark) Rule(false, Move.LEFT, State.A) else Rule(true, Move.RIGHT, State.HALT)
        State.HALT -> error("the machine has halted")
    }

    private fun advance(mark: Boolean, move: Move, tape: Tape): Tape = when (move) {
        Move.LEFT -> Tape(tape.left?.tail, tape.left?.head ?: false, Cons(mark, tape.right))
        Move.RIGHT -> Tape(Cons(mark, tape.left), tape.right?.head ?: false, tape.right?.tail)
    }

    private tailrec fun execute(rules: (State, Boolean) -> Rule, fuel: Long, state: State, tape: Tape): Tape {
        if (fuel == 0L || state == State.HALT) return tape
        val rule = rules(state, tape.marked)
        return execute(rules, fuel - 1, rule.next, advance(rule.mark, rule.move, tape))
    }

    private fun marks(tape: Tape): Long = Cons(tape.marked, tape.left.append(tape.right)).filter { it }.length()

    fun run(n: Long): Long =
        range(1, n).fold(0L) { total, k -> total + marks(execute(::beaver, 1000 * k, State.A, Tape(null, false, null))) }
}
