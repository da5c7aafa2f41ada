import scala.annotation.tailrec

object Streams:
  final class Stream[A](val head: A, val rest: Lazy[Stream[A]])

  def from(n: Long): Stream[Long] = new Stream[Long](n, new Lazy(() => from(n + 1)))

  // The tail call becomes a jump; @tailrec would reject the delayed call.
  def keep[A](p: A => Boolean, s: Stream[A]): Stream[A] =
    val rest = s.rest
    if p(s.head) then new Stream[A](s.head, new Lazy(() => keep[A](p, rest.force())))
    else keep[A](p, rest.force())

  def sieve(s: Stream[Long]): Stream[Long] =
    val p = s.head
    val rest = s.rest
    new Stream[Long](p, new Lazy(() => sieve(keep[Long](x => x % p != 0, rest.force()))))

  @tailrec def nth[A](n: Long, s: Stream[A]): A = if n == 0 then s.head else nth[A](n - 1, s.rest.force())

  def run(n: Long): Long = nth[Long](n, sieve(from(2)))
