import scala.annotation.tailrec
import scala.collection.mutable.ListBuffer

object Fft:
  private final val P = 998244353L

  private def times(a: Long, b: Long): Long = a * b % P

  private def power(b: Long, e: Long): Long =
    if e == 0 then 1 else if e % 2 == 0 then power(times(b, b), e / 2) else times(b, power(b, e - 1))

  private def zipWith(left: List[Long], right: List[Long])(f: (Long, Long) => Long): List[Long] =
    val result = new ListBuffer[Long]
    @tailrec def go(xs: List[Long], ys: List[Long]): List[Long] =
      if xs.isEmpty || ys.isEmpty then result.toList
      else
        result += f(xs.head, ys.head)
        go(xs.tail, ys.tail)
    go(left, right)

  private def deal[A](list: List[A]): (List[A], List[A]) =
    val evens, odds = new ListBuffer[A]
    @tailrec def go(xs: List[A]): (List[A], List[A]) = xs match
      case a :: b :: rest =>
        evens += a
        odds += b
        go(rest)
      case _ => (evens.prependToList(xs), odds.toList)
    go(list)

  private def twist(w: Long, xs: List[Long]): List[Long] =
    var factor = 1L
    xs.map: x =>
      val twisted = times(factor, x)
      factor = times(factor, w)
      twisted

  private def fft(w: Long, xs: List[Long]): List[Long] = xs match
    case _ :: _ :: _ =>
      val (evens, odds) = deal(xs)
      val low = fft(times(w, w), evens)
      val high = twist(w, fft(times(w, w), odds))
      zipWith(low, high)((a, b) => (a + b) % P) ::: zipWith(low, high)((a, b) => (a - b + P) % P)
    case _ => xs

  private def multiply(size: Long, xs: List[Long], ys: List[Long]): List[Long] =
    val w = power(3, (P - 1) / size)
    val scale = power(size, P - 2)
    fft(power(w, P - 2), zipWith(fft(w, xs), fft(w, ys))(times)).map(times(scale, _))

  private def polynomial(k: Long): List[Long] =
    Lists.range(1, 2048).map(i => if i <= 1024 then (i * i + k * i) % 1009 else 0L)

  def run(n: Long): Long =
    Lists.range(1, n).foldLeft(0L): (total, k) =>
      multiply(2048, polynomial(k), polynomial(k + 7)).foldLeft(total)((a, c) => (a * 31 + c) % P)
