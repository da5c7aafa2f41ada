object Countdown:
  enum Op:
    case Add, Sub, Mul, Div
  sealed abstract class Expr
  final case class Num(value: Long) extends Expr
  final case class Apply(op: Op, left: Expr, right: Expr) extends Expr
  final case class Result(expr: Expr, value: Long)

  private def subsets[A](xs: List[A]): List[List[A]] = xs match
    case x :: rest =>
      val others = subsets(rest)
      others ::: others.map(x :: _)
    case _ => Nil :: Nil

  private def interleave[A](x: A, ys: List[A]): List[List[A]] = ys match
    case y :: rest => (x :: ys) :: interleave(x, rest).map(y :: _)
    case _ => (x :: Nil) :: Nil

  private def orders[A](xs: List[A]): List[List[A]] = xs match
    case x :: rest => orders(rest).flatMap(interleave(x, _))
    case _ => Nil :: Nil

  private def splits[A](xs: List[A]): List[(List[A], List[A])] = xs match
    case x :: rest if rest.nonEmpty => (x :: Nil, rest) :: splits(rest).map((l, r) => (x :: l, r))
    case _ => Nil

  private def combine(a: Result, b: Result): List[Result] =
    def add(op: Op, value: Long, rest: List[Result]) = Result(Apply(op, a.expr, b.expr), value) :: rest
    val x = a.value
    val y = b.value
    val quotient = if y != 1 && x % y == 0 then add(Op.Div, x / y, Nil) else Nil
    if x > y then add(Op.Sub, x - y, quotient)
    else add(Op.Add, x + y, if x != 1 then add(Op.Mul, x * y, quotient) else quotient)

  private def results(numbers: List[Long]): List[Result] = numbers match
    case x :: rest if rest.isEmpty => Result(Num(x), x) :: Nil
    case _ =>
      splits(numbers).flatMap: (l, r) =>
        val rights = results(r)
        results(l).flatMap(a => rights.flatMap(combine(a, _)))

  private def solutions(numbers: List[Long], target: Long): List[Expr] =
    subsets(numbers).flatMap(orders).flatMap(results(_).filter(_.value == target).map(_.expr))

  private def weight(e: Expr): Long = e match
    case Num(x) => x
    case Apply(_, l, r) => 2 * weight(l) + weight(r)

  def run(n: Long): Long =
    Lists.range(1, n).foldLeft(0L): (total, k) =>
      total + solutions(List(1 + k % 4, 5 + k % 3, 8 + k % 5, 25L, 50L), 100 + k * 37 % 400).map(weight).sum
