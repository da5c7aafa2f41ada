object Lambda:
  sealed abstract class Term
  final case class Var(index: Long) extends Term
  final case class Lam(body: Term) extends Term
  final case class App(f: Term, x: Term) extends Term

  def shift(by: Long, cutoff: Long, t: Term): Term = t match
    case Var(i) => if i >= cutoff then Var(i + by) else t
    case Lam(body) => Lam(shift(by, cutoff + 1, body))
    case App(f, x) => App(shift(by, cutoff, f), shift(by, cutoff, x))

  def substitute(depth: Long, value: Term, t: Term): Term = t match
    case Var(i) => if i == depth then shift(depth, 0, value) else if i > depth then Var(i - 1) else t
    case Lam(body) => Lam(substitute(depth + 1, value, body))
    case App(f, x) => App(substitute(depth, value, f), substitute(depth, value, x))

  def weakHead(t: Term): Term = t match
    case App(f, x) =>
      weakHead(f) match
        case Lam(body) => weakHead(substitute(0, x, body))
        case stuck => App(stuck, x)
    case _ => t

  def normalise(t: Term): Term = weakHead(t) match
    case Lam(body) => Lam(normalise(body))
    case App(f, x) => App(normalise(f), normalise(x))
    case variable => variable

  def size(t: Term): Long = t match
    case Var(_) => 1
    case Lam(body) => 1 + size(body)
    case App(f, x) => 1 + size(f) + size(x)

  def numeral(k: Long): Term = Lam(Lam(Lists.range(1, k).foldLeft[Term](Var(0))((t, _) => App(Var(1), t))))

  def run(n: Long): Long =
    val next = Lam(Lam(Lam(App(Var(1), App(App(Var(2), Var(1)), Var(0))))))
    val times = Lam(Lam(Lam(App(Var(2), App(Var(1), Var(0))))))
    val stage = Lam(Lam(App(App(times, Var(0)), App(Var(1), App(next, Var(0))))))
    val factorial = Lam(App(App(App(Var(0), stage), Lam(numeral(1))), numeral(1)))
    var check = 0L
    for k <- 1 to n.toInt do check = (check * 31 + size(normalise(App(factorial, numeral(3 + k % 4))))) % 1000000007
    check
