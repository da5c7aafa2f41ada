import scala.annotation.tailrec

object Totients:
  @tailrec def gcd(a: Long, b: Long): Long = if b == 0 then a else gcd(b, a % b)

  def totient(k: Long): Long = Lists.range(1, k).filter(gcd(k, _) == 1).length

  def run(n: Long): Long = Lists.range(1, n).map(totient).sum
