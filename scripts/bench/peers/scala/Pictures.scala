object Pictures:
  type Picture = (Long, Long) => Long

  private final val Side = 65536L

  private def disc(cx: Long, cy: Long, radius: Long, shade: Long): Picture =
    (x, y) => if (x - cx) * (x - cx) + (y - cy) * (y - cy) <= radius * radius then shade else 0L

  private def stripes(width: Long, shade: Long): Picture = (x, y) => if (x + 2 * y) / width % 2 == 0 then shade else 0L

  private def over(p: Picture, q: Picture): Picture = (x, y) =>
    val shade = p(x, y)
    if shade != 0 then shade else q(x, y)

  private def blend(p: Picture, q: Picture): Picture = (x, y) => (p(x, y) + q(x, y)) / 2
  private def turn(p: Picture): Picture = (x, y) => p(y, Side - 1 - x)
  private def flip(p: Picture): Picture = (x, y) => p(Side - 1 - x, y)
  private def beside(p: Picture, q: Picture): Picture = (x, y) => if 2 * x < Side then p(2 * x, y) else q(2 * x - Side, y)
  private def above(p: Picture, q: Picture): Picture = (x, y) => if 2 * y < Side then p(x, 2 * y) else q(x, 2 * y - Side)
  private def quartet(p: Picture, q: Picture, r: Picture, s: Picture): Picture = above(beside(p, q), beside(r, s))
  private def cycle(p: Picture): Picture = quartet(p, turn(turn(turn(p))), turn(p), turn(turn(p)))

  private val blank: Picture = (_, _) => 0L
  private val fish = over(disc(16000, 20000, 5000, 255), blend(disc(30000, 30000, 26000, 180), stripes(9000, 90)))
  private val tile = over(disc(50000, 50000, 9000, 40), blend(fish, flip(turn(fish))))

  private def edge(depth: Long): Picture =
    if depth == 0 then blank
    else
      val inner = edge(depth - 1)
      quartet(inner, inner, turn(tile), tile)

  private def corner(depth: Long): Picture =
    if depth == 0 then blank else quartet(corner(depth - 1), edge(depth - 1), turn(edge(depth - 1)), cycle(fish))

  def run(n: Long): Long =
    val picture = cycle(corner(6))
    var total = 0L
    var row = 0L
    while row < n do
      var column = 0L
      while column < n do
        total = (total * 31 + picture(column * Side / n, row * Side / n)) % 1000000007
        column += 1
      row += 1
    total
