import scala.annotation.tailrec

object Primes:
  final case class Split(twos: Long, odd: Long)

  private val bases = 2L :: 3L :: 5L :: 7L :: Nil

  def power(base: Long, exponent: Long, modulus: Long): Long =
    if exponent == 0 then 1
    else
      val half = power(base * base % modulus, exponent / 2, modulus)
      if exponent % 2 == 0 then half else half * base % modulus

  def splitTwos(n: Long): Split =
    if n % 2 == 1 then Split(0, n)
    else
      val half = splitTwos(n / 2)
      Split(half.twos + 1, half.odd)

  def isPrime(n: Long): Boolean =
    val split = splitTwos(n - 1)
    @tailrec def reachesMinusOne(x: Long, tries: Long): Boolean =
      tries > 0 && (x == n - 1 || reachesMinusOne(x * x % n, tries - 1))
    def passes(base: Long): Boolean =
      val x = power(base, split.odd, n)
      x == 1 || reachesMinusOne(x, split.twos)
    n % 2 == 1 && bases.forall(passes)

  @tailrec def sumPrimes(from: Long, to: Long, total: Long): Long =
    if from > to then total else sumPrimes(from + 1, to, if isPrime(from) then total + from else total)

  def run(n: Long): Long = sumPrimes(1000000001, 1000000000 + n, 0)
