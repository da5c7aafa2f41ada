import scala.annotation.tailrec
import scala.collection.mutable.ListBuffer

object Sorting:
  @tailrec private def randoms(count: Long, seed: Long, result: ListBuffer[Long]): List[Long] =
    if count == 0 then result.toList else randoms(count - 1, seed * 48271 % 2147483647, result += seed % 100000)

  @tailrec private def merge[A](less: (A, A) => Boolean, xs: List[A], ys: List[A], result: ListBuffer[A]): List[A] =
    if xs.isEmpty then result.prependToList(ys)
    else if ys.isEmpty then result.prependToList(xs)
    else if less(ys.head, xs.head) then merge(less, xs, ys.tail, result += ys.head)
    else merge(less, xs.tail, ys, result += xs.head)

  private def mergeSort[A](less: (A, A) => Boolean, xs: List[A]): List[A] =
    val half = xs.length / 2
    if half == 0 then xs
    else merge(less, mergeSort(less, xs.take(half)), mergeSort(less, xs.drop(half)), new ListBuffer[A])

  private def quickSort[A](less: (A, A) => Boolean, xs: List[A]): List[A] = xs match
    case pivot :: rest =>
      val smaller = rest.filter(x => less(x, pivot))
      val larger = rest.filter(x => !less(x, pivot))
      quickSort(less, smaller) ::: pivot :: quickSort(less, larger)
    case _ => Nil

  private def checksum(total: Long, xs: List[Long]): Long = xs.foldLeft(total)((a, x) => (a * 31 + x) % 1000000007)

  def run(n: Long): Long =
    var total = 0L
    var seed = 1L
    while seed <= n do
      val xs = randoms(2000, seed, new ListBuffer[Long])
      total = checksum(total, mergeSort[Long]((a, b) => a < b, xs))
      total = checksum(total, quickSort[Long]((a, b) => a > b, xs))
      seed += 1
    total
