import scala.annotation.tailrec

object Braun:
  sealed abstract class Flex[+A]
  case object Empty extends Flex[Nothing]
  final case class Node[A](value: A, odd: Flex[A], even: Flex[A]) extends Flex[A]

  def push[A](x: A, array: Flex[A]): Flex[A] = array match
    case Node(y, odd, even) => Node(x, push[A](y, even), odd)
    case _ => Node(x, Empty, Empty)

  def interleave[A](odd: Flex[A], even: Flex[A]): Flex[A] = odd match
    case Node(x, a, b) => Node[A](x, even, interleave(a, b))
    case _ => Empty

  @tailrec def get[A](i: Long, array: Flex[A]): A = array match
    case Node(x, odd, even) => if i == 0 then x else if i % 2 == 1 then get(i / 2, odd) else get(i / 2 - 1, even)
    case _ => sys.error("no such index")

  def set[A](i: Long, y: A, array: Flex[A]): Flex[A] = array match
    case Node(x, odd, even) =>
      if i == 0 then Node[A](y, odd, even)
      else if i % 2 == 1 then Node[A](x, set(i / 2, y, odd), even)
      else Node[A](x, odd, set(i / 2 - 1, y, even))
    case _ => sys.error("no such index")

  def swap[A](i: Long, j: Long, array: Flex[A]): Flex[A] = set(i, get(j, array), set(j, get(i, array), array))

  @tailrec def drain[A, B](f: (B, A) => B, acc: B, array: Flex[A]): B = array match
    case Node(x, odd, even) => drain[A, B](f, f(acc, x), interleave(odd, even))
    case _ => acc

  def shuffled(size: Int, start: Long): Flex[Long] =
    var array: Flex[Long] = Empty
    var seed = start
    for x <- 1 to size do array = push(x.toLong, array)
    for i <- 1 until size do
      seed = seed * 48271 % 2147483647
      array = swap(i, seed % (i + 1), array)
    array

  def run(n: Long): Long =
    var check = 0L
    for seed <- 1 to n.toInt do check = drain[Long, Long]((a, x) => (a * 31 + x) % 1000000007, check, shuffled(2000, seed))
    check
