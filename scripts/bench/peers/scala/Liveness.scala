import scala.annotation.tailrec

object Liveness:
  sealed abstract class Stmt
  final case class Assign(target: Long, a: Long, b: Long) extends Stmt
  final case class Seq(first: Stmt, second: Stmt) extends Stmt
  final case class Branch(test: Long, yes: Stmt, no: Stmt) extends Stmt
  final case class Loop(test: Long, body: Stmt) extends Stmt

  def union(xs: List[Long], ys: List[Long]): List[Long] = xs match
    case x :: xr => ys match
      case y :: yr => if x < y then x :: union(xr, ys) else if y < x then y :: union(xs, yr) else x :: union(xr, yr)
      case _ => xs
    case _ => ys

  def add(x: Long, set: List[Long]): List[Long] = union(x :: Nil, set)

  def live(stmt: Stmt, after: List[Long]): List[Long] = stmt match
    case Assign(target, a, b) => add(a, add(b, after.filter(_ != target)))
    case Seq(first, second) => live(first, live(second, after))
    case Branch(test, yes, no) => add(test, union(live(yes, after), live(no, after)))
    case Loop(test, body) =>
      @tailrec def settle(set: List[Long]): List[Long] =
        val grown = union(set, live(body, set))
        if grown.length == set.length then set else settle(grown)
      settle(add(test, after))

  def next(seed: Long): Long = seed * 48271 % 2147483647

  def program(depth: Int, seed: Long): Stmt =
    if depth == 0 then Assign(seed % 32, seed / 32 % 32, seed / 1024 % 32)
    else
      val first = program(depth - 1, next(seed + 1))
      val test = seed / 8 % 32
      if seed % 8 == 0 then Loop(test, first)
      else
        val second = program(depth - 1, next(3 * seed + 2))
        if seed % 8 == 1 then Branch(test, first, second) else Seq(first, second)

  def run(n: Long): Long =
    var total = 0L
    for k <- 1 to n.toInt do total += live(program(8, next(k)), Nil).sum
    total
