import scala.annotation.tailrec

object Rewriting:
  sealed abstract class Term
  final case class Var(id: Long) extends Term
  final case class App(name: String, args: List[Term]) extends Term
  final case class Binding(id: Long, term: Term)
  type Env = List[Binding]

  private def inv(a: Term): Term = App("i", a :: Nil)
  private def mul(a: Term, b: Term): Term = App("*", a :: b :: Nil)

  private val rules: List[(Term, Term)] =
    val one = App("e", Nil)
    val (x, y, z) = (Var(0), Var(1), Var(2))
    List(
      (mul(one, x), x), (mul(x, one), x), (mul(inv(x), x), one), (mul(x, inv(x)), one),
      (mul(mul(x, y), z), mul(x, mul(y, z))), (inv(one), one), (inv(inv(x)), x),
      (mul(inv(x), mul(x, y)), y), (mul(x, mul(inv(x), y)), y), (inv(mul(x, y)), mul(inv(y), inv(x))),
    )

  @tailrec private def lookup(id: Long, env: Env): Option[Term] = env match
    case binding :: rest => if binding.id == id then Some(binding.term) else lookup(id, rest)
    case _ => None

  private def matches(pattern: Term, term: Term, env: Env): Option[Env] = pattern match
    case Var(id) =>
      lookup(id, env) match
        case Some(bound) => if bound == term then Some(env) else None
        case _ => Some(Binding(id, term) :: env)
    case App(f, ps) =>
      term match
        case App(g, ts) if f == g => matchAll(ps, ts, env)
        case _ => None

  @tailrec private def matchAll(ps: List[Term], ts: List[Term], env: Env): Option[Env] =
    if ps.isEmpty || ts.isEmpty then Some(env)
    else
      matches(ps.head, ts.head, env) match
        case Some(more) => matchAll(ps.tail, ts.tail, more)
        case _ => None

  private def normal(env: Env, term: Term): Term = term match
    case Var(id) => lookup(id, env).getOrElse(term)
    case App(f, args) => reduce(rules, App(f, args.map(normal(env, _))))

  @tailrec private def reduce(candidates: List[(Term, Term)], term: Term): Term = candidates match
    case (left, right) :: rest =>
      matches(left, term, Nil) match
        case Some(env) => normal(env, right)
        case _ => reduce(rest, term)
    case _ => term

  private def word(depth: Long, seed: Long): Term =
    val r = seed * 48271 % 2147483647
    if depth == 0 then Var(r % 3)
    else if r % 4 == 0 then inv(word(depth - 1, r))
    else mul(word(depth - 1, r), word(depth - 1, r / 3 + 1))

  private def hash(term: Term): Long = term match
    case Var(id) => id + 1
    case App(_, args) => args.foldLeft(7L)((a, t) => (a * 31 + hash(t)) % 1000000007)

  def run(n: Long): Long = Lists.range(1, n).foldLeft(0L)((total, k) => total + hash(normal(Nil, word(8, k))))
