import scala.annotation.tailrec

object Inference:
  enum Term:
    case Var(index: Int)
    case Lam(body: Term)
    case App(f: Term, x: Term)

  enum Type:
    case Unknown(id: Long)
    case Arrow(from: Type, to: Type)

  import Term.*, Type.*

  final case class State(fresh: Long, equations: List[(Type, Type)])

  def terms(size: Long, scope: Long): List[Term] =
    if size == 0 then Lists.range(0, scope - 1).map(index => Var(index.toInt))
    else
      def applications(left: Long): List[Term] =
        val arguments = terms(size - 1 - left, scope)
        terms(left, scope).flatMap(f => arguments.map(App(f, _)))
      terms(size - 1, scope + 1).map(Lam(_)) ::: Lists.range(0, size - 1).flatMap(applications)

  def constrain(context: List[Type], term: Term, wanted: Type, state: State): State = term match
    case Var(index) => State(state.fresh, (context(index), wanted) :: state.equations)
    case Lam(body) =>
      val from = Unknown(state.fresh)
      val to = Unknown(state.fresh + 1)
      constrain(from :: context, body, to, State(state.fresh + 2, (wanted, Arrow(from, to)) :: state.equations))
    case App(f, x) =>
      val from = Unknown(state.fresh)
      constrain(context, x, from, constrain(context, f, Arrow(from, wanted), State(state.fresh + 1, state.equations)))

  def occurs(v: Long, t: Type): Boolean = t match
    case Unknown(w)  => v == w
    case Arrow(a, b) => occurs(v, a) || occurs(v, b)

  def replace(v: Long, by: Type, t: Type): Type = t match
    case Unknown(w)  => if v == w then by else t
    case Arrow(a, b) => Arrow(replace(v, by, a), replace(v, by, b))

  @tailrec def solve(equations: List[(Type, Type)], goal: Type): Option[Type] = equations match
    case (Arrow(a, b), Arrow(c, d)) :: rest         => solve((a, c) :: (b, d) :: rest, goal)
    case (Unknown(v), Unknown(w)) :: rest if v == w => solve(rest, goal)
    case (Unknown(v), t) :: rest => if occurs(v, t) then None else solve(replaceAll(v, t, rest), replace(v, t, goal))
    case (t, Unknown(v)) :: rest => if occurs(v, t) then None else solve(replaceAll(v, t, rest), replace(v, t, goal))
    case _                       => Some(goal)

  def replaceAll(v: Long, t: Type, equations: List[(Type, Type)]): List[(Type, Type)] =
    equations.map((a, b) => (replace(v, t, a), replace(v, t, b)))

  def infer(first: Long, term: Term): Option[Type] =
    solve(constrain(Nil, term, Unknown(first), State(first + 1, Nil)).equations, Unknown(first))

  def weight(t: Type): Long = t match
    case Unknown(v)  => v
    case Arrow(a, b) => weight(a) + weight(b)

  def run(n: Long): Long =
    val closed = terms(7, 0)
    var total = 0L
    for first <- Lists.range(1, n); term <- closed; t <- infer(first, term) do total += weight(t)
    total
