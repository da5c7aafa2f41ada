import scala.annotation.tailrec
import scala.collection.mutable.ListBuffer

object Gauss:
  inline val Prime = 1000003L

  def power(x: Long, e: Long): Long =
    if e == 0 then 1
    else
      val half = power(x * x % Prime, e / 2)
      if e % 2 == 0 then half else x * half % Prime

  def zipWith(left: List[Long], right: List[Long])(f: (Long, Long) => Long): List[Long] =
    val result = ListBuffer.empty[Long]
    @tailrec def go(xs: List[Long], ys: List[Long]): List[Long] =
      if xs.isEmpty || ys.isEmpty then result.toList
      else
        result += f(xs.head, ys.head)
        go(xs.tail, ys.tail)
    go(left, right)

  def eliminate(inverse: Long, pivotRow: List[Long], row: List[Long]): List[Long] =
    val factor = Prime - row.head * inverse % Prime
    zipWith(row.tail, pivotRow)((x, p) => (x + factor * p) % Prime)

  def determinant(skipped: List[List[Long]], rows: List[List[Long]]): Long = rows match
    case Nil => if skipped.isEmpty then 1 else 0
    case first :: others if first.head == 0 => determinant(first :: skipped, others)
    case first :: others =>
      val pivot = first.head
      val signed = if skipped.length % 2 == 0 then pivot else Prime - pivot
      val inverse = power(pivot, Prime - 2)
      signed * determinant(Nil, (skipped.reverse ::: others).map(eliminate(inverse, first.tail, _))) % Prime

  def matrix(size: Long, k: Long): List[List[Long]] =
    Lists.range(1, size).map(i => Lists.range(1, size).map(j => power(i * size + j + k, 5) % 11))

  def run(n: Long): Long = Lists.range(1, n).foldLeft(0L)((a, k) => a + determinant(Nil, matrix(60, k)))
