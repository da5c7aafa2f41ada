object Pegs:
  def inside(hole: Long): Boolean = hole >= 0 && hole < 50 && hole % 10 <= hole / 10

  val holes = Lists.range(0, 44).filter(inside)
  val directions = List[Long](1, -1, 10, -10, 11, -11)

  def wins(pegs: List[Long]): Long =
    if pegs.tail.isEmpty then 1
    else
      var count = 0L
      for from <- pegs; step <- directions do
        val over = from + step
        val to = over + step
        if inside(to) && pegs.contains(over) && !pegs.contains(to) then
          count += wins(to :: pegs.filter(p => p != from && p != over))
      count

  def run(n: Long): Long = (21L :: holes).take(n.toInt).map(empty => wins(holes.filter(_ != empty))).sum
