import scala.annotation.tailrec

object Gosper:
  final class Fraction(val term: Long, val rest: Lazy[Fraction])

  def eFrom(i: Long): Fraction = Fraction(if i % 3 == 2 then 2 * (i + 1) / 3 else 1, new Lazy(() => eFrom(i + 1)))

  def homography(a: Long, b: Long, c: Long, d: Long, x: Lazy[Fraction]): Fraction =
    if c != 0 && d != 0 && a / c == b / d then
      val q = a / c
      Fraction(q, new Lazy(() => homography(c, d, a - q * c, b - q * d, x)))
    else
      val f = x.force()
      homography(a * f.term + b, a, c * f.term + d, c, f.rest)

  @tailrec def digest(count: Int, acc: Long, f: Fraction): Long =
    if count == 0 then acc else digest(count - 1, (acc * 31 + f.term) % 1000000007, f.rest.force())

  def round(total: Long, k: Long): Long =
    val e = new Lazy(() => Fraction(2, new Lazy(() => eFrom(1))))
    val inner = new Lazy(() => homography(1 + k % 17, 1, 1, 2 + k % 13, e))
    digest(1000, total, homography(2, 1, 1, 3, inner))

  def run(n: Long): Long = Lists.range(1, n).foldLeft(0L)(round)
