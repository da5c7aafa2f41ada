import scala.annotation.tailrec

object KMeans:
  final case class Point(x: Long, y: Long, z: Long):
    def +(p: Point): Point = Point(x + p.x, y + p.y, z + p.z)
    def distance(p: Point): Long = (x - p.x) * (x - p.x) + (y - p.y) * (y - p.y) + (z - p.z) * (z - p.z)

  final case class Labelled(label: Long, point: Point)

  def scatter(count: Long, seed: Long): List[Point] =
    if count == 0 then Nil
    else Point(seed % 1000, seed / 1000 % 1000, seed / 1000000 % 1000) :: scatter(count - 1, seed * 48271 % 2147483647)

  def nearest(centres: List[Point], p: Point): Long =
    @tailrec def go(rest: List[Point], i: Long, best: Long, least: Long): Long = rest match
      case centre :: others =>
        val d = centre.distance(p)
        if d < least then go(others, i + 1, i, d) else go(others, i + 1, best, least)
      case _ => best
    go(centres, 0, 0, 1000000000)

  def mean(points: List[Point]): Point =
    val total = points.foldLeft(Point(0, 0, 0))(_ + _)
    val count = Math.max(1, points.length)
    Point(total.x / count, total.y / count, total.z / count)

  def improve(points: List[Point], centres: List[Point]): List[Point] =
    val labelled = points.map(p => Labelled(nearest(centres, p), p))
    Lists.range(0, centres.length - 1).map(i => mean(labelled.filter(_.label == i).map(_.point)))

  @tailrec def settle(limit: Long, points: List[Point], centres: List[Point]): List[Point] =
    val next = improve(points, centres)
    if limit == 0 || next == centres then next else settle(limit - 1, points, next)

  def run(n: Long): Long =
    var check = 0L
    for seed <- 1 to n.toInt do
      val points = scatter(1000, seed)
      for c <- settle(30, points, points.take(8)) do check = (check * 31 + c.x + 2 * c.y + 3 * c.z) % 1000000007
    check
