import scala.annotation.tailrec

object Prim:
  final case class Town(x: Long, y: Long, gap: Long):
    def closer(joined: Town): Town =
      val d = Math.abs(joined.x - x) + Math.abs(joined.y - y)
      if d < gap then Town(x, y, d) else this

  @tailrec def nearest(best: Town, others: List[Town], towns: List[Town]): (Town, List[Town]) = towns match
    case t :: rest => if t.gap < best.gap then nearest(t, best :: others, rest) else nearest(best, t :: others, rest)
    case _ => (best, others)

  @tailrec def span(cost: Long, towns: List[Town]): Long = towns match
    case first :: rest =>
      val (joined, others) = nearest(first, Nil, rest)
      span(cost + joined.gap, others.map(_.closer(joined)))
    case _ => cost

  def scatter(count: Int, seed: Long): List[Town] =
    if count == 0 then Nil
    else Town(seed % 10000, seed / 10000 % 10000, 20000) :: scatter(count - 1, seed * 48271 % 2147483647)

  def run(n: Long): Long =
    var total = 0L
    for k <- 1 to n.toInt do total += span(0, Town(5000, 5000, 0) :: scatter(299, k))
    total
