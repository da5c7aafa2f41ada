object KdTree:
  final case class Point(x: Long, y: Long)

  enum Tree:
    case Empty
    case Split(low: Tree, here: Point, high: Tree)
  import Tree.*

  def offset(vertical: Boolean, a: Point, b: Point): Long = if vertical then a.x - b.x else a.y - b.y

  def square(n: Long): Long = n * n

  def distance(a: Point, b: Point): Long = square(a.x - b.x) + square(a.y - b.y)

  def insert(vertical: Boolean, point: Point, tree: Tree): Tree = tree match
    case Split(low, here, high) =>
      if offset(vertical, point, here) < 0 then Split(insert(!vertical, point, low), here, high)
      else Split(low, here, insert(!vertical, point, high))
    case _ => Split(Empty, point, Empty)

  def nearest(vertical: Boolean, target: Point, best: Long, tree: Tree): Long = tree match
    case Split(low, here, high) =>
      val gap = offset(vertical, target, here)
      val found = nearest(!vertical, target, Math.min(best, distance(target, here)), if gap < 0 then low else high)
      if square(gap) < found then nearest(!vertical, target, found, if gap < 0 then high else low) else found
    case _ => best

  def next(seed: Long): Long = seed * 48271 % 2147483647

  def points(count: Int, seed: Long): List[Point] =
    if count == 0 then Nil else Point(seed % 1000000, next(seed) % 1000000) :: points(count - 1, next(next(seed)))

  def round(seed: Long): Long =
    val tree = points(5000, seed).foldLeft[Tree](Empty)((built, point) => insert(true, point, built))
    points(5000, seed + 1000003).foldLeft(0L)(_ + nearest(true, _, 2000000000000L, tree))

  def run(n: Long): Long = Lists.range(1, n).foldLeft(0L)(_ + round(_))
