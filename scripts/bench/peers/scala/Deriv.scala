import scala.annotation.tailrec

object Deriv:
  sealed abstract class Expr
  final case class Num(value: Long) extends Expr
  case object X extends Expr
  final case class Add(a: Expr, b: Expr) extends Expr
  final case class Mul(a: Expr, b: Expr) extends Expr
  final case class Pow(a: Expr, k: Long) extends Expr

  val zero = Num(0)
  val one = Num(1)

  def add(a: Expr, b: Expr): Expr = (a, b) match
    case (Num(x), Num(y)) => Num(x + y)
    case (Num(0L), _) => b
    case (_, Num(0L)) => a
    case _ => Add(a, b)

  def mul(a: Expr, b: Expr): Expr = (a, b) match
    case (Num(x), Num(y)) => Num(x * y)
    case (Num(0L), _) | (_, Num(1L)) => a
    case (_, Num(0L)) | (Num(1L), _) => b
    case _ => Mul(a, b)

  def pow(a: Expr, k: Long): Expr = if k == 1 then a else Pow(a, k)

  def derive(e: Expr): Expr = e match
    case Num(_) => zero
    case Add(a, b) => add(derive(a), derive(b))
    case Mul(a, b) => add(mul(derive(a), b), mul(a, derive(b)))
    case Pow(a, k) => mul(mul(Num(k), pow(a, k - 1)), derive(a))
    case X => one

  def power(x: Long, k: Long): Long = if k == 0 then 1 else x * power(x, k - 1) % 1000000007

  def eval(x: Long, e: Expr): Long = e match
    case Num(c) => c % 1000000007
    case Add(a, b) => (eval(x, a) + eval(x, b)) % 1000000007
    case Mul(a, b) => eval(x, a) * eval(x, b) % 1000000007
    case Pow(a, k) => power(eval(x, a), k)
    case X => x

  @tailrec def times[A](count: Long, f: A => A, x: A): A = if count == 0 then x else times(count - 1, f, f(x))

  def sample(k: Long): Expr =
    val quadratic = Add(Mul(Num(k % 7), Pow(X, 2)), Add(X, Num(k % 11)))
    Mul(Pow(quadratic, 2 + k % 4), Add(Pow(Add(Mul(X, quadratic), one), 3), X))

  def run(n: Long): Long =
    var check = 0L
    for k <- 1 to n.toInt do check = (check * 31 + eval(k, times[Expr](6, derive, sample(k)))) % 1000000007
    check
