import scala.annotation.tailrec

object Fringe:
  sealed abstract class Seq[A]
  final case class End[A]() extends Seq[A]
  final case class Next[A](head: A, rest: Lazy[Seq[A]]) extends Seq[A]

  def leaves[A](t: Tree[A], rest: Lazy[Seq[A]]): Seq[A] = t match
    case Leaf(x)    => Next[A](x, rest)
    case Node(l, r) => leaves[A](l, Lazy(() => leaves[A](r, rest)))

  def fringe[A](t: Tree[A]): Seq[A] = leaves[A](t, Lazy(() => End[A]()))

  @tailrec def same[A](xs: Seq[A], ys: Seq[A]): Boolean = (xs, ys) match
    case (Next(x, xt), Next(y, yt)) => x == y && same[A](xt.force(), yt.force())
    case (End(), End())             => true
    case _                          => false

  def build(shape: Long, odd: Long, low: Long, high: Long): Tree[Long] =
    if low == high then Leaf(if low == odd then 0L else low)
    else
      val middle = low + (shape * 7919 + low * 31 + high) % (high - low)
      Node(build(shape, odd, low, middle), build(shape, odd, middle + 1, high))

  def run(n: Long): Long =
    var total = 0L
    for k <- 1 to n.toInt do
      val trees = Lists.range(1, 10).map(i => build(k + i, if (k + i) % 3 == 0 then i * 150 else 0, 1, 2000))
      for a <- trees; b <- trees do if same(fringe(a), fringe(b)) then total += k
    total
