import scala.annotation.tailrec

object Matrices:
  type Matrix = List[List[Long]]

  @tailrec def dot(xs: List[Long], ys: List[Long], total: Long): Long =
    if xs.isEmpty || ys.isEmpty then total % 1000003 else dot(xs.tail, ys.tail, total + xs.head * ys.head)

  def prepend[A](row: List[A], columns: List[List[A]]): List[List[A]] =
    if columns.isEmpty then row.map(_ :: Nil)
    else if row.isEmpty then Nil
    else (row.head :: columns.head) :: prepend(row.tail, columns.tail)

  def transpose[A](rows: List[List[A]]): List[List[A]] =
    if rows.isEmpty then Nil else prepend(rows.head, transpose(rows.tail))

  def times(a: Matrix, b: Matrix): Matrix =
    val columns = transpose(b)
    a.map(row => columns.map(dot(row, _, 0)))

  def power(a: Matrix, k: Int): Matrix =
    if k == 1 then a else if k % 2 == 0 then power(times(a, a), k / 2) else times(a, power(a, k - 1))

  def trace(i: Int, rows: Matrix): Long = if rows.isEmpty then 0 else rows.head(i) + trace(i + 1, rows.tail)

  def sample(k: Long): Matrix =
    Lists.range(1, 30).map(i => Lists.range(1, 30).map(j => (i * i * j + k * j + i) % 1009))

  def run(n: Long): Long = Lists.range(1, n).foldLeft(0L)((total, k) => total + trace(0, power(sample(k), 100)))
