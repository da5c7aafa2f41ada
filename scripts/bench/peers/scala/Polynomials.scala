object Polynomials:
  inline val Modulus = 1000003L

  sealed abstract class Poly
  final case class Const(value: Long) extends Poly

  /** Stands for low + v * high, where low has only variables above v, and high has none below v. */
  final case class Horner(v: Long, low: Poly, high: Poly) extends Poly

  val zero: Poly = Const(0)

  def add(p: Poly, q: Poly): Poly = p match
    case Const(a) =>
      q match
        case Const(b) => Const((a + b) % Modulus)
        case Horner(w, c, d) => Horner(w, add(p, c), d)
    case Horner(v, a, b) =>
      q match
        case Horner(w, c, d) if w <= v =>
          if w < v then Horner(w, add(p, c), d) else Horner(v, add(a, c), add(b, d))
        case _ => Horner(v, add(a, q), b)

  def mul(p: Poly, q: Poly): Poly = p match
    case Const(a) =>
      q match
        case Const(b) => Const(a * b % Modulus)
        case Horner(w, c, d) => Horner(w, mul(p, c), mul(p, d))
    case Horner(v, a, b) =>
      q match
        case Horner(w, c, d) if w <= v =>
          if w < v then Horner(w, mul(p, c), mul(p, d)) else add(mul(a, q), Horner(v, zero, mul(b, q)))
        case _ => Horner(v, mul(a, q), mul(b, q))

  def power(p: Poly, e: Long): Poly =
    if e == 1 then p
    else if e % 2 == 1 then mul(p, power(p, e - 1))
    else
      val half = power(p, e / 2)
      mul(half, half)

  def evaluate(at: Long => Long, p: Poly): Long = p match
    case Const(c) => c
    case Horner(v, a, b) => (evaluate(at, a) + at(v) * evaluate(at, b)) % Modulus

  def base(k: Long): Poly = Lists.range(1, 3).map(Horner(_, zero, Const(1))).foldLeft[Poly](Const(k))(add)

  def run(n: Long): Long = Lists.range(1, n).foldLeft(0L)((a, k) => a + evaluate(v => v * v + 1, power(base(k), 16)))
