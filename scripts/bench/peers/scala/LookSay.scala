import scala.annotation.tailrec

object LookSay:
  sealed trait Stream[A]
  final case class End[A]() extends Stream[A]
  final case class More[A](head: A, rest: Lazy[Stream[A]]) extends Stream[A]

  final case class Run[A](count: Long, value: A)

  def prepend[A](xs: List[A], rest: Lazy[Stream[A]]): Stream[A] = xs match
    case x :: others => More(x, new Lazy(() => prepend(others, rest)))
    case _           => rest.force()

  def concatMap[A, B](stream: Stream[A], f: A => List[B]): Stream[B] = stream match
    case More(x, rest) => prepend(f(x), new Lazy(() => concatMap(rest.force(), f)))
    case _             => End()

  def runs[A](stream: Stream[A]): Stream[Run[A]] = stream match
    case More(x, rest) => extend(x, 1, rest.force())
    case _             => End()

  @tailrec def extend[A](x: A, count: Long, stream: Stream[A]): Stream[Run[A]] = stream match
    case More(y, rest) if x == y => extend(x, count + 1, rest.force())
    case _                       => More(Run(count, x), new Lazy(() => runs(stream)))

  @tailrec def fold[A, B](stream: Stream[A], acc: B, f: (B, A) => B): B = stream match
    case More(x, rest) => fold(rest.force(), f(acc, x), f)
    case _             => acc

  def say(stream: Stream[Long]): Stream[Long] = concatMap(runs(stream), run => run.count :: run.value :: Nil)

  @tailrec def term(index: Int, stream: Stream[Long]): Stream[Long] =
    if index == 0 then stream else term(index - 1, say(stream))

  def round(seed: Long): Long =
    val digits = term(30, More(seed % 10, new Lazy(() => End())))
    fold[Long, Long](digits, 0L, (total, digit) => (total * 10 + digit) % 1000000007)

  def run(n: Long): Long = Lists.range(1, n).foldLeft(0L)(_ + round(_))
