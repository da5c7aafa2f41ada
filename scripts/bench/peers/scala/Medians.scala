import scala.annotation.tailrec

object Medians:
  sealed abstract class Heap[+A]
  case object Empty extends Heap[Nothing]
  final case class Root[A](top: A, children: List[Heap[A]]) extends Heap[A]

  val smaller: (Long, Long) => Boolean = _ <= _
  val larger: (Long, Long) => Boolean = _ >= _

  def merge[A](before: (A, A) => Boolean, a: Heap[A], b: Heap[A]): Heap[A] = a match
    case Root(x, xs) =>
      b match
        case Root(y, ys) => if before(x, y) then Root(x, b :: xs) else Root(y, a :: ys)
        case _ => a
    case _ => b

  def insert[A](before: (A, A) => Boolean, x: A, heap: Heap[A]): Heap[A] = merge(before, Root(x, Nil), heap)

  def mergePairs[A](before: (A, A) => Boolean, heaps: List[Heap[A]]): Heap[A] = heaps match
    case a :: b :: rest => merge(before, merge(before, a, b), mergePairs(before, rest))
    case a :: _ => a
    case _ => Empty

  def top[A](heap: Heap[A]): A = heap match
    case Root(x, _) => x
    case _ => sys.error("empty heap")

  def pop[A](before: (A, A) => Boolean, heap: Heap[A]): Heap[A] = heap match
    case Root(_, children) => mergePairs(before, children)
    case _ => Empty

  @tailrec def medians(i: Int, seed: Long, low: Heap[Long], high: Heap[Long], total: Long): Long =
    if i == 5000 then total
    else
      val x = seed * 48271 % 2147483647
      if i % 2 == 0 then
        val grown = insert(smaller, x, high)
        val lower = insert(larger, top(grown), low)
        medians(i + 1, x, lower, pop(smaller, grown), total + top(lower))
      else
        val grown = insert(larger, x, low)
        val lower = pop(larger, grown)
        medians(i + 1, x, lower, insert(smaller, top(grown), high), total + top(lower))

  def run(n: Long): Long = Lists.range(1, n).foldLeft(0L)((a, k) => (a + medians(0, k, Empty, Empty, 0)) % 1000000007)
