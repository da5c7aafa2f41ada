import scala.collection.mutable.ListBuffer

object Life:
  final val Side = 64L

  inline def zipWith3[A, B](first: List[A], second: List[A], third: List[A])(inline f: (A, A, A) => B): List[B] =
    val result = ListBuffer.empty[B]
    var xs = first
    var ys = second
    var zs = third
    while !xs.isEmpty && !ys.isEmpty && !zs.isEmpty do
      result += f(xs.head, ys.head, zs.head)
      xs = xs.tail
      ys = ys.tail
      zs = zs.tail
    result.toList

  inline def zipWith[A, B](first: List[A], second: List[A])(inline f: (A, A) => B): List[B] =
    val result = ListBuffer.empty[B]
    var xs = first
    var ys = second
    while !xs.isEmpty && !ys.isEmpty do
      result += f(xs.head, ys.head)
      xs = xs.tail
      ys = ys.tail
    result.toList

  inline def withNeighbours[A, B](edge: A, xs: List[A])(inline f: (A, A, A) => B): List[B] =
    zipWith3(edge :: xs, xs, xs.tail ::: edge :: Nil)(f)

  def add3(a: Long, b: Long, c: Long): Long = a + b + c

  def rule(cell: Long, block: Long): Long = if block == 3 || block == 4 && cell == 1 then 1 else 0

  def nextRow(above: List[Long], row: List[Long], below: List[Long]): List[Long] =
    zipWith(row, withNeighbours(0L, zipWith3(above, row, below)(add3))(add3))(rule)

  def sum(xs: List[Long]): Long = xs.foldLeft(0L)(_ + _)

  def run(n: Long): Long =
    val places = Lists.range(1, Side)
    val blank = places.map(_ => 0L)
    var board = places.map(y => places.map(x => (x * x * 31 + y * y * y * 17 + x * y) % 101 % 2))
    var total = 0L
    for _ <- 1 to n.toInt do
      total += sum(board.map(sum))
      board = withNeighbours(blank, board)(nextRow)
    total
