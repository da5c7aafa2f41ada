import scala.annotation.tailrec

object Taxicab:
  final class Stream[A](val head: A, val rest: Lazy[Stream[A]])
  final case class Pair(i: Long, j: Long)

  trait Weight[A]:
    def apply(x: A): Long

  def merge[A](weight: Weight[A], xs: Stream[A], ys: Stream[A]): Stream[A] =
    if weight(xs.head) <= weight(ys.head) then new Stream[A](xs.head, Lazy(() => merge(weight, xs.rest.force(), ys)))
    else new Stream[A](ys.head, Lazy(() => merge(weight, xs, ys.rest.force())))

  def row(i: Long, j: Long): Stream[Pair] = new Stream(Pair(i, j), Lazy(() => row(i, j + 1)))

  def pairs(weight: Weight[Pair], i: Long): Stream[Pair] =
    new Stream(Pair(i, i), Lazy(() => merge(weight, row(i, i + 1), pairs(weight, i + 1))))

  def cubes(p: Pair): Long = p.i * p.i * p.i + p.j * p.j * p.j

  @tailrec def repeats(count: Long, previous: Long, total: Long, s: Stream[Pair]): Long =
    if count == 0 then total
    else
      val w = cubes(s.head)
      if w == previous then repeats(count - 1, w, total + w, s.rest.force())
      else repeats(count, w, total, s.rest.force())

  def run(n: Long): Long = repeats(n, 0, 0, pairs(p => cubes(p), 1))
