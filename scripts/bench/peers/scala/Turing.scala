import scala.annotation.tailrec

object Turing:
  enum State:
    case A, B, C, D, E, Halt
  enum Move:
    case Left, Right
  import State.*, Move.{Left, Right}

  final case class Rule(mark: Boolean, move: Move, next: State)
  final case class Tape(left: List[Boolean], marked: Boolean, right: List[Boolean])

  def beaver(state: State, mark: Boolean): Rule = state match
    case A    => if mark then Rule(true, Left, C) else Rule(true, Right, B)
    case B    => if mark then Rule(true, Right, B) else Rule(true, Right, C)
    case C    => if mark then Rule(false, Left, E) else Rule(true, Right, D)
    case D    => if mark then Rule(true, Left, D) else Rule(true, Left, A)
    case E    => if mark then Rule(false, Left, A) else Rule(true, Right, Halt)
    case Halt => sys.error("the machine has halted")

  def advance(mark: Boolean, move: Move, tape: Tape): Tape = move match
    case Left =>
      tape.left match
        case cell :: rest => Tape(rest, cell, mark :: tape.right)
        case _            => Tape(Nil, false, mark :: tape.right)
    case Right =>
      tape.right match
        case cell :: rest => Tape(mark :: tape.left, cell, rest)
        case _            => Tape(mark :: tape.left, false, Nil)

  @tailrec def execute(rules: (State, Boolean) => Rule, fuel: Long, state: State, tape: Tape): Tape =
    if fuel == 0 || state == Halt then tape
    else
      val rule = rules(state, tape.marked)
      execute(rules, fuel - 1, rule.next, advance(rule.mark, rule.move, tape))

  def marks(tape: Tape): Long = (tape.marked :: tape.left ::: tape.right).count(identity)

  def run(n: Long): Long = Lists.range(1, n).map(k => marks(execute(beaver, 1000 * k, A, Tape(Nil, false, Nil)))).sum
