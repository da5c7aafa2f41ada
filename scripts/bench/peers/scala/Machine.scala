import scala.annotation.tailrec

object Machine:
  enum Op:
    case Push(n: Long)
    case Dup, Drop, Swap, Over, Rotate, Add, Remainder
    case Call(body: List[Op])
    case While(body: List[Op])
  import Op.*

  @tailrec def execute(code: List[Op], frames: List[List[Op]], stack: List[Long]): List[Long] = code match
    case op :: rest => op match
      case Push(n) => execute(rest, frames, n :: stack)
      case Dup     => execute(rest, frames, stack.head :: stack)
      case Drop    => execute(rest, frames, stack.tail)
      case Swap    => execute(rest, frames, stack.tail.head :: stack.head :: stack.tail.tail)
      case Over    => execute(rest, frames, stack.tail.head :: stack)
      case Rotate =>
        val third = stack.tail.tail
        execute(rest, frames, third.head :: stack.head :: stack.tail.head :: third.tail)
      case Add         => execute(rest, frames, (stack.tail.head + stack.head) :: stack.tail.tail)
      case Remainder   => execute(rest, frames, (stack.tail.head % stack.head) :: stack.tail.tail)
      case Call(body)  => execute(body, rest :: frames, stack)
      case While(body) => if stack.head == 0 then execute(rest, frames, stack) else execute(body, code :: frames, stack)
    case _ => if frames.isEmpty then stack else execute(frames.head, frames.tail, stack)

  def run(n: Long): Long =
    val gcd = List(While(List(Swap, Over, Remainder)), Drop)
    val program = List(While(List(Dup, Push(720720), Call(gcd), Rotate, Add, Swap, Push(-1), Add)), Drop)
    execute(program, Nil, n :: 0L :: Nil).head
