import scala.annotation.tailrec

object Pell:
  def root(n: Long): Long =
    @tailrec def go(x: Long, y: Long): Long = if y < x then go(y, (y + n / y) / 2) else x
    go(n, (n + 1) / 2)

  def period(n: Long): Long =
    val first = root(n)
    @tailrec def go(m: Long, d: Long, a: Long, steps: Long): Long =
      if a == 2 * first then steps
      else
        val m2 = d * a - m
        val d2 = (n - m2 * m2) / d
        go(m2, d2, (first + m2) / d2, steps + 1)
    if first * first == n then 0 else go(0, 1, first, 0)

  def run(n: Long): Long =
    var odd, longest = 0L
    var k = 2L
    while k <= n do
      val p = period(k)
      if p % 2 == 1 then odd += 1
      longest = Math.max(longest, p)
      k += 1
    odd * 10000 + longest
