object Knights:
  final case class Square(x: Long, y: Long)

  val jumps = List(
    Square(1, 2), Square(2, 1), Square(2, -1), Square(1, -2),
    Square(-1, -2), Square(-2, -1), Square(-2, 1), Square(-1, 2))

  def inside(s: Square): Boolean = 0 <= s.x && s.x < 6 && 0 <= s.y && s.y < 6

  def moves(s: Square): List[Square] = jumps.map(d => Square(s.x + d.x, s.y + d.y)).filter(inside)

  def paths(left: Long, square: Square, visited: List[Square]): Long =
    if left == 0 then 1
    else
      val free = moves(square).filter(next => !visited.contains(next))
      val path = square :: visited
      free.foldLeft(0L)((count, next) => count + paths(left - 1, next, path))

  def run(n: Long): Long = paths(n, Square(0, 0), Nil)
