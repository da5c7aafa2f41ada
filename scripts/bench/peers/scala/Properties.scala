import scala.annotation.tailrec

object Properties:
  final case class Drawn[A](value: A, seed: Long)
  final case class Interval(low: Long, high: Long)

  trait Gen[A]:
    def draw(seed: Long): Drawn[A]

    def flatMap[B](f: A => Gen[B]): Gen[B] = seed =>
      val first = draw(seed)
      f(first.value).draw(first.seed)

    def map[B](f: A => B): Gen[B] = flatMap(x => pure(f(x)))

  def choose(low: Long, high: Long): Gen[Long] = seed => Drawn(low + seed % (high - low + 1), seed * 48271 % 2147483647)

  def pure[A](x: A): Gen[A] = seed => Drawn(x, seed)

  def either[A](a: Gen[A], b: Gen[A]): Gen[A] = choose(0, 1).flatMap(coin => if coin == 0 then a else b)

  def vector[A](count: Long, g: Gen[A]): Gen[List[A]] =
    if count == 0 then pure(Nil) else for x <- g; xs <- vector(count - 1, g) yield x :: xs

  def listOf[A](g: Gen[A]): Gen[List[A]] = choose(0, 12).flatMap(vector(_, g))

  def interval(width: Long): Gen[Interval] = for low <- choose(0, 999); w <- choose(1, width) yield Interval(low, low + w)

  @tailrec def disjoint(intervals: List[Interval]): Boolean = intervals match
    case Interval(low, high) :: rest => rest.forall(i => i.high <= low || high <= i.low) && disjoint(rest)
    case _ => true

  def failures[A](trials: Long, g: Gen[A], claim: A => Boolean): Long =
    var seed = 1L
    var count = 0L
    for _ <- 1 to trials.toInt do
      val drawn = g.draw(seed)
      seed = drawn.seed
      if !claim(drawn.value) then count += 1
    count

  def run(n: Long): Long = failures(n, listOf(either(interval(10), interval(100))), disjoint)
