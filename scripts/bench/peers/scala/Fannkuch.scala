import scala.annotation.tailrec

object Fannkuch:
  def factorial(k: Long): Long = if k == 0 then 1 else k * factorial(k - 1)

  def pick[A](i: Long, xs: List[A]): (A, List[A]) =
    if i == 0 then (xs.head, xs.tail)
    else
      val (y, others) = pick(i - 1, xs.tail)
      (y, xs.head :: others)

  def permutation[A](index: Long, size: Long, xs: List[A]): List[A] =
    if size == 0 then Nil
    else
      val (x, rest) = pick(index % size, xs)
      x :: permutation(index / size, size - 1, rest)

  def flip(k: Int, xs: List[Long]): List[Long] = xs.take(k).reverse ::: xs.drop(k)

  @tailrec def flips(count: Long, stack: List[Long]): Long = stack match
    case top :: _ if top != 1 => flips(count + 1, flip(top.toInt, stack))
    case _ => count

  def run(n: Long): Long =
    val size = 11L
    val pancakes = Lists.range(1, size)
    val orders = factorial(size)
    @tailrec def go(i: Long, most: Long, total: Long): Long =
      if i == n then total * 100 + most
      else
        val count = flips(0, permutation(i * 7919 % orders, size, pancakes))
        go(i + 1, Math.max(most, count), total + count)
    go(0, 0, 0)
