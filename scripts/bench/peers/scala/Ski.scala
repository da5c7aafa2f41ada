import scala.annotation.tailrec

object Ski:
  sealed abstract class Term
  case object S extends Term
  case object K extends Term
  case object I extends Term
  case object Tick extends Term
  final case class Var(name: Int) extends Term
  final case class App(function: Term, argument: Term) extends Term

  def abstracted(x: Int, term: Term): Term = term match
    case Var(y) if x == y => I
    case App(f, a) =>
      (abstracted(x, f), abstracted(x, a)) match
        case (App(K, p), App(K, q)) => App(K, App(p, q))
        case (p, q)                 => App(App(S, p), q)
    case _ => App(K, term)

  def iterated(k: Long): Term = if k == 0 then Var(1) else App(Var(0), iterated(k - 1))

  def numeral(k: Long): Term = abstracted(0, abstracted(1, iterated(k)))

  @tailrec def reduce(term: Term, spine: List[Term], ticks: Long): Long = (term, spine) match
    case (App(f, a), _)           => reduce(f, a :: spine, ticks)
    case (I, x :: rest)           => reduce(x, rest, ticks)
    case (K, x :: _ :: rest)      => reduce(x, rest, ticks)
    case (S, f :: g :: x :: rest) => reduce(f, x :: App(g, x) :: rest, ticks)
    case (Tick, x :: rest)        => reduce(x, rest, ticks + 1)
    case _                        => ticks

  def power(base: Long, exponent: Long): Long = reduce(numeral(exponent), numeral(base) :: Tick :: I :: Nil, 0)

  def run(n: Long): Long = Lists.range(1, n).foldLeft(0L)((total, k) => total + power(2 + k % 5, 2 + k % 4))
