import java.util.function.LongFunction
import scala.annotation.tailrec

object Coroutines:
  sealed abstract class Pipe
  case object Stop extends Pipe
  final case class Yield(value: Long, resume: () => Pipe) extends Pipe
  final case class Await(receive: LongFunction[Pipe]) extends Pipe

  def count(i: Long, n: Long): Pipe = if i > n then Stop else Yield(i, () => count(i + 1, n))

  def mapping(f: Long => Long): Pipe = Await(x => Yield(f(x), () => mapping(f)))

  def keeping(p: Long => Boolean): Pipe = Await(x => if p(x) then Yield(x, () => keeping(p)) else keeping(p))

  def running(total: Long): Pipe = Await: x =>
    val next = (total + x) % 1000003
    Yield(next, () => running(next))

  def connect(up: Pipe, down: Pipe): Pipe = down match
    case Yield(x, resume) => Yield(x, () => connect(up, resume()))
    case Await(receive) => up match
      case Yield(x, resume) => connect(resume(), receive(x))
      case Await(more) => Await(x => connect(more(x), down))
      case Stop => Stop
    case Stop => Stop

  @tailrec def drain(check: Long, pipe: Pipe): Long = pipe match
    case Yield(x, resume) => drain((check * 31 + x) % 1000000007, resume())
    case _ => check

  def run(n: Long): Long =
    val front = connect(mapping(_ * 7 + 3), keeping(_ % 5 != 0))
    val back = connect(running(0), keeping(_ % 2 == 0))
    drain(0, connect(count(1, n), connect(front, back)))
