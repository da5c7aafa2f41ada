import scala.annotation.tailrec

object Sat:
  type Literals = List[Long]

  @tailrec def member(literal: Long, clause: Literals): Boolean =
    !clause.isEmpty && (clause.head == literal || member(literal, clause.tail))

  def assume(literal: Long, clauses: List[Literals]): List[Literals] =
    clauses.filter(!member(literal, _)).map(_.filter(_ != -literal))

  def solve(chosen: Literals, clauses: List[Literals]): Option[Literals] = clauses match
    case first :: rest =>
      def attempt(literal: Long) = solve(literal :: chosen, assume(literal, clauses))
      rest.foldLeft(first)((best, clause) => if clause.length < best.length then clause else best) match
        case only :: Nil  => attempt(only)
        case literal :: _ => attempt(literal).orElse(attempt(-literal))
        case _            => None
    case _ => Some(chosen)

  def next(seed: Long): Long = seed * 48271 % 2147483647

  def literal(seed: Long): Long = if seed / 40 % 2 == 0 then seed % 40 + 1 else -(seed % 40 + 1)

  def formula(seed: Long, size: Int): List[Literals] =
    if size == 0 then Nil
    else
      val a = next(seed)
      val b = next(a)
      val c = next(b)
      (literal(a) :: literal(b) :: literal(c) :: Nil) :: formula(c, size - 1)

  def score(seed: Long): Long = solve(Nil, formula(seed, 170)).fold(1L)(_.foldLeft(0L)(_ + Math.abs(_)))

  def run(n: Long): Long = Lists.range(1, n).foldLeft(0L)(_ + score(_))
