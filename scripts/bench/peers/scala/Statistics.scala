object Statistics:
  final class Fold[S, A, B](val step: (S, A) => S, val start: S, val finish: S => B):
    def over[C](f: C => A) = Fold[S, C, B]((s, x) => step(s, f(x)), start, finish)

    def only(p: A => Boolean) = Fold[S, A, B]((s, x) => if p(x) then step(s, x) else s, start, finish)

    def zip[T, C, D](other: Fold[T, A, C])(f: (B, C) => D) = Fold[(S, T), A, D](
      (p, x) => (step(p._1, x), other.step(p._2, x)),
      (start, other.start),
      p => f(finish(p._1), other.finish(p._2)))

    def run(xs: List[A]): B = finish(xs.foldLeft(start)(step))

  def simple(start: Long)(step: (Long, Long) => Long) = Fold[Long, Long, Long](step, start, s => s)

  def sample(seed: Long, size: Int): List[Long] =
    if size == 0 then Nil else seed % 10007 :: sample(seed * 48271 % 2147483647, size - 1)

  def run(n: Long): Long =
    val total = simple(0)(_ + _)
    val mean = total.zip(total.over[Long](_ => 1L))((s, count) => s / Math.max(1L, count))
    val variance = mean.over[Long](x => x * x).zip(mean)((squares, m) => squares - m * m)
    val spread = simple(0)(_ max _).zip(simple(10007)(_ min _))(_ - _)
    val summary = variance.zip(spread.only(_ % 3 == 0))(_ + _)
    total.over[Long](k => summary.run(sample(k, 1000))).run(Lists.range(1, n))
