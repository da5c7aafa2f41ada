import scala.annotation.tailrec

object Kayles:
  def search[P](moves: P => List[P], estimate: P => Long, depth: Int, alpha: Long, beta: Long, position: P): Long =
    @tailrec def best(alpha: Long, options: List[P]): Long = options match
      case option :: others =>
        val score = -search(moves, estimate, depth - 1, -beta, -alpha, option)
        if score >= beta then score else best(Math.max(alpha, score), others)
      case _ => alpha
    if depth == 0 then estimate(position)
    else
      val options = moves(position)
      if options.isEmpty then -1000 else best(alpha, options)

  def standing(pins: Long, rows: List[Long]): List[Long] = if pins == 0 then rows else pins :: rows

  def knock(count: Long, pins: Long, rows: List[Long]): List[List[Long]] =
    val left = pins - count
    if left < 0 then Nil else Lists.range(0, left / 2).map(k => standing(k, standing(left - k, rows)))

  def moves(rows: List[Long]): List[List[Long]] = rows match
    case pins :: others => knock(1, pins, others) ::: knock(2, pins, others) ::: moves(others).map(pins :: _)
    case _              => Nil

  def estimate(rows: List[Long]): Long = rows.foldLeft(0L)((score, pins) => (score * 7 + pins) % 101) - 50

  def opening(seed: Long): List[Long] = (seed % 5 + 3) :: (seed % 7 + 2) :: (seed % 3 + 4) :: Nil

  def run(n: Long): Long =
    Lists.range(1, n).foldLeft(0L)((a, seed) => a + Math.abs(search(moves, estimate, 6, -1000, 1000, opening(seed))))
