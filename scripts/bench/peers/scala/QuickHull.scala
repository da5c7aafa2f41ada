import scala.annotation.tailrec

object QuickHull:
  final case class Point(x: Long, y: Long)

  def cross(a: Point, b: Point, p: Point): Long = (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x)

  inline def maximumBy[A](xs: List[A])(inline score: A => Long): A =
    xs.tail.foldLeft(xs.head)((best, p) => if score(p) > score(best) then p else best)

  def chain(a: Point, b: Point, points: List[Point], hull: List[Point]): List[Point] =
    val outside = points.filter(cross(a, b, _) > 0)
    if outside.isEmpty then a :: hull
    else
      val far = maximumBy(outside)(cross(a, b, _))
      chain(a, far, outside, chain(far, b, outside, hull))

  def convexHull(points: List[Point]): List[Point] =
    if points.isEmpty then Nil
    else
      val left = maximumBy(points)(p => -p.x)
      val right = maximumBy(points)(_.x)
      chain(left, right, points, chain(right, left, points, Nil))

  def fan(origin: Point, corners: List[Point]): Long = corners match
    case a :: (rest @ (b :: _)) => cross(origin, b, a) + fan(origin, rest)
    case _ => 0

  def doubleArea(corners: List[Point]): Long = if corners.isEmpty then 0 else fan(corners.head, corners.tail)

  def random(seed: Long): Long = seed * 48271 % 2147483647

  @tailrec def scatter(count: Int, seed: Long, points: List[Point]): List[Point] =
    if count == 0 then points
    else
      val s = random(seed)
      val t = random(s)
      val x = s % 20001 - 10000
      val y = t % 20001 - 10000
      if x * x + y * y <= 100000000 then scatter(count - 1, t, Point(x, y) :: points) else scatter(count, t, points)

  def run(n: Long): Long = Lists.range(1, n).foldLeft(0L)((a, k) => a + doubleArea(convexHull(scatter(5000, k, Nil))))
