import scala.annotation.tailrec

object Dragon:
  enum Turn:
    case Left, Right

  final class Stream[A](val head: A, val rest: Lazy[Stream[A]])

  def alternate(turn: Turn): Stream[Turn] =
    new Stream[Turn](turn, new Lazy(() => alternate(if turn eq Turn.Left then Turn.Right else Turn.Left)))

  def interleave[A](s: Stream[A], others: Lazy[Stream[A]]): Stream[A] =
    val rest = s.rest
    new Stream[A](s.head, new Lazy(() => interleave[A](others.force(), rest)))

  def turns(): Stream[Turn] = interleave[Turn](alternate(Turn.Right), new Lazy(() => turns()))

  @tailrec def walk(steps: Long, s: Stream[Turn], x: Long, y: Long, dx: Long, dy: Long, reach: Long): Long =
    if steps == 0 then reach
    else
      val far = (reach + Math.abs(x) + Math.abs(y)) % 1000000007
      if s.head eq Turn.Left then walk(steps - 1, s.rest.force(), x + dx, y + dy, -dy, dx, far)
      else walk(steps - 1, s.rest.force(), x + dx, y + dy, dy, -dx, far)

  def run(n: Long): Long = walk(n, turns(), 0, 0, 1, 0, 0)
