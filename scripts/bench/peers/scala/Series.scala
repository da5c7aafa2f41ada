import scala.annotation.tailrec

object Series:
  final val Prime = 1000000007L

  final class Term(val head: Long, val rest: Lazy[Term])

  def add(f: Term, g: Term): Term =
    val fs = f.rest
    val gs = g.rest
    Term((f.head + g.head) % Prime, Lazy(() => add(fs.force(), gs.force())))

  def scale(k: Long, f: Term): Term =
    val fs = f.rest
    Term(k * f.head % Prime, Lazy(() => scale(k, fs.force())))

  def multiply(f: Term, g: Term): Term =
    Term(f.head * g.head % Prime, Lazy(() => add(scale(f.head, g.rest.force()), multiply(f.rest.force(), g))))

  def weighted(k: Long, f: Term): Term =
    val fs = f.rest
    Term(k * f.head % Prime, Lazy(() => weighted(k + 1, fs.force())))

  def derivative(f: Term): Term = weighted(1, f.rest.force())

  def trees(leaves: Long): Term =
    lazy val t: Term = Term(leaves, Lazy(() => multiply(t, t)))
    t

  def sequences(f: Term): Term =
    lazy val s: Term = Term(1, Lazy(() => multiply(f, s)))
    s

  @tailrec def digest(count: Long, check: Long, f: Term): Long =
    if count == 0 then check else digest(count - 1, (check * 31 + f.head) % Prime, f.rest.force())

  def run(n: Long): Long =
    var check = 0L
    for leaves <- 1 to n.toInt do
      val t = trees(leaves)
      val forests = sequences(t)
      check = digest(80, check, add(forests, multiply(t, derivative(forests))))
    check
