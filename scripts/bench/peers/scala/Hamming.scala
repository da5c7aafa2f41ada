import scala.annotation.tailrec

object Hamming:
  final class Stream[A](val head: A, val rest: Lazy[Stream[A]])

  private def map[A, B](f: A => B, s: Stream[A]): Stream[B] =
    val rest = s.rest
    new Stream(f(s.head), Lazy(() => map(f, rest.force())))

  private def merge(xs: Stream[Long], ys: Stream[Long]): Stream[Long] =
    if xs.head < ys.head then new Stream(xs.head, Lazy(() => merge(xs.rest.force(), ys)))
    else if ys.head < xs.head then new Stream(ys.head, Lazy(() => merge(xs, ys.rest.force())))
    else new Stream(xs.head, Lazy(() => merge(xs.rest.force(), ys.rest.force())))

  @tailrec private def foldFirst[A, B](count: Long, f: (B, A) => B, acc: B, s: Stream[A]): B =
    if count == 0 then acc else foldFirst(count - 1, f, f(acc, s.head), s.rest.force())

  private def scale(k: Long, s: Stream[Long]): Stream[Long] = map[Long, Long](x => x * k, s)

  private final class Multiples(first: Long):
    val numbers: Stream[Long] =
      new Stream(first, Lazy(() => merge(scale(2, numbers), merge(scale(3, numbers), scale(5, numbers)))))

  def run(n: Long): Long =
    var total = 0L
    var first = 1L
    while first <= n do
      total = foldFirst[Long, Long](3000, (a, x) => (a + x) % 1000000007, total, Multiples(first).numbers)
      first += 1
    total
