object Quadtrees:
  sealed abstract class Quad
  case object White extends Quad
  case object Black extends Quad
  final case class Four(a: Quad, b: Quad, c: Quad, d: Quad) extends Quad

  def four(a: Quad, b: Quad, c: Quad, d: Quad): Quad =
    if !a.isInstanceOf[Four] && (a eq b) && (a eq c) && (a eq d) then a else Four(a, b, c, d)

  def box(x0: Long, y0: Long, x1: Long, y1: Long, size: Long): Quad =
    if x1 <= 0 || y1 <= 0 || x0 >= size || y0 >= size then White
    else if x0 <= 0 && y0 <= 0 && x1 >= size && y1 >= size then Black
    else
      val h = size / 2
      four(
        box(x0, y0, x1, y1, h), box(x0 - h, y0, x1 - h, y1, h),
        box(x0 - h, y0 - h, x1 - h, y1 - h, h), box(x0, y0 - h, x1, y1 - h, h))

  def invert(q: Quad): Quad = q match
    case Four(a, b, c, d) => Four(invert(a), invert(b), invert(c), invert(d))
    case _                => if q eq White then Black else White

  def flip(p: Quad, q: Quad): Quad = (p, q) match
    case (Four(a, b, c, d), Four(e, f, g, h)) => four(flip(a, e), flip(b, f), flip(c, g), flip(d, h))
    case _ => if p eq White then q else if q eq White then p else invert(if p eq Black then q else p)

  def rotate(q: Quad): Quad = q match
    case Four(a, b, c, d) => Four(rotate(d), rotate(a), rotate(b), rotate(c))
    case _                => q

  def area(pixels: Long, q: Quad): Long = q match
    case Four(a, b, c, d) =>
      val p = pixels / 4
      area(p, a) + area(p, b) + area(p, c) + area(p, d)
    case _ => if q eq Black then pixels else 0

  def run(n: Long): Long =
    var image: Quad = White
    var total = 0L
    for k <- 1 to n.toInt do
      val x = k * 37L % 101
      val y = k * 53L % 103
      image = rotate(flip(image, box(x, y, x + k % 59, y + k % 61, 128)))
      total += area(16384, image)
    total
