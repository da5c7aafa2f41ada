object Tautology:
  sealed abstract class Formula
  final case class Const(value: Boolean) extends Formula
  final case class Var(name: Long) extends Formula
  final case class If(test: Formula, yes: Formula, no: Formula) extends Formula

  val True = Const(true)
  val False = Const(false)

  def implies(a: Formula, b: Formula): Formula = If(a, b, True)

  def holds(f: Formula, yes: List[Long], no: List[Long]): Boolean = f match
    case Const(b) => b
    case Var(v) => yes.contains(v)
    case If(Const(b), t, e) => holds(if b then t else e, yes, no)
    case If(Var(v), t, e) =>
      if yes.contains(v) then holds(t, yes, no)
      else if no.contains(v) then holds(e, yes, no)
      else holds(t, v :: yes, no) && holds(e, yes, v :: no)
    case If(If(c, a, b), t, e) => holds(If(c, If(a, t, e), If(b, t, e)), yes, no)

  def next(seed: Long): Long = seed * 48271 % 2147483647

  def formula(depth: Int, seed: Long): Formula =
    if depth == 0 then Var(seed % 8)
    else
      val a = formula(depth - 1, next(seed + 1))
      val b = formula(depth - 1, next(3 * seed + 2))
      (seed % 3).toInt match
        case 0 => If(a, b, False)
        case 1 => If(a, True, b)
        case _ => implies(a, b)

  def run(n: Long): Long =
    var total = 0L
    for k <- 1 to n.toInt do
      val p = formula(4, next(k))
      val q = formula(4, next(next(k)))
      if holds(implies(p, q), Nil, Nil) then total += k
      if holds(implies(implies(implies(p, q), p), p), Nil, Nil) then total += 1
    total
