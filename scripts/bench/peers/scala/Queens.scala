import scala.annotation.tailrec

object Queens:
  @tailrec private def safe(q: Long, distance: Long, placed: List[Long]): Boolean = placed match
    case p :: rest => p != q && p != q + distance && p != q - distance && safe(q, distance + 1, rest)
    case _         => true

  def run(n: Long): Long =
    val columns = Lists.range(1, n)
    def place(row: Long, placed: List[Long]): Long =
      if row == n then 1L
      else columns.foldLeft(0L)((count, q) => if safe(q, 1, placed) then count + place(row + 1, q :: placed) else count)
    place(0, Nil)
