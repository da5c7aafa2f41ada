object Clausify:
  sealed abstract class Formula
  final case class Atom(name: Long) extends Formula
  final case class Not(p: Formula) extends Formula
  final case class And(p: Formula, q: Formula) extends Formula
  final case class Or(p: Formula, q: Formula) extends Formula
  final case class Implies(p: Formula, q: Formula) extends Formula

  type Clause = List[Long]

  def next(seed: Long): Long = seed * 48271 % 2147483647

  def formula(depth: Int, seed: Long): Formula =
    if depth == 0 then Atom(seed % 9 + 1)
    else
      val p = formula(depth - 1, next(seed + 1))
      val q = formula(depth - 1, next(seed * 3))
      (seed % 4).toInt match
        case 0 => And(p, q)
        case 1 => Or(p, q)
        case 2 => Implies(p, q)
        case _ => Not(Or(p, q))

  def union(xs: Clause, ys: Clause): Clause = (xs, ys) match
    case (x :: xt, y :: yt) =>
      if x < y then x :: union(xt, ys) else if y < x then y :: union(xs, yt) else x :: union(xt, yt)
    case _ => if xs.isEmpty then ys else xs

  def trivial(clause: Clause): Boolean = clause.exists(x => x < 0 && clause.contains(-x))

  def distribute(cs: List[Clause], ds: List[Clause]): List[Clause] =
    cs.foldLeft[List[Clause]](Nil)((acc, c) => ds.map(union(c, _)).filterNot(trivial) ::: acc)

  def combine(conjunction: Boolean, cs: List[Clause], ds: List[Clause]): List[Clause] =
    if conjunction then cs ::: ds else distribute(cs, ds)

  def clauses(positive: Boolean, f: Formula): List[Clause] = f match
    case Atom(a)       => ((if positive then a else -a) :: Nil) :: Nil
    case Not(p)        => clauses(!positive, p)
    case And(p, q)     => combine(positive, clauses(positive, p), clauses(positive, q))
    case Or(p, q)      => combine(!positive, clauses(positive, p), clauses(positive, q))
    case Implies(p, q) => combine(!positive, clauses(!positive, p), clauses(positive, q))

  def run(n: Long): Long =
    var total = 0L
    var k = 1L
    while k <= n do
      total += clauses(true, formula(5, next(k))).foldLeft(0L)(_ + _.length)
      k += 1
    total
