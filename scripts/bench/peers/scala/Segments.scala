object Segments:
  sealed abstract class Seg[A]:
    def measure: A
  final case class Tip[A](measure: A) extends Seg[A]
  final case class Fork[A](measure: A, left: Seg[A], right: Seg[A]) extends Seg[A]
  final case class Span(total: Long, prefix: Long, suffix: Long, best: Long)

  def fork[A](op: (A, A) => A, l: Seg[A], r: Seg[A]): Seg[A] = Fork(op(l.measure, r.measure), l, r)

  def build[A](op: (A, A) => A, f: Long => A, low: Long, high: Long): Seg[A] =
    if low == high then Tip(f(low))
    else
      val mid = (low + high) / 2
      fork(op, build(op, f, low, mid), build(op, f, mid + 1, high))

  def update[A](op: (A, A) => A, i: Long, x: A, low: Long, high: Long, t: Seg[A]): Seg[A] = t match
    case Tip(_) => Tip(x)
    case Fork(_, l, r) =>
      val mid = (low + high) / 2
      if i <= mid then fork(op, update(op, i, x, low, mid, l), r) else fork(op, l, update(op, i, x, mid + 1, high, r))

  def query[A](op: (A, A) => A, from: Long, to: Long, low: Long, high: Long, t: Seg[A]): A = t match
    case Tip(m) => m
    case Fork(m, l, r) =>
      val mid = (low + high) / 2
      if from <= low && high <= to then m
      else if to <= mid then query(op, from, to, low, mid, l)
      else if from > mid then query(op, from, to, mid + 1, high, r)
      else op(query(op, from, to, low, mid, l), query(op, from, to, mid + 1, high, r))

  def single(k: Long): Span =
    val x = k * 7919 % 201 - 100
    Span(x, x, x, x)

  def beside(a: Span, b: Span): Span = Span(
    a.total + b.total, Math.max(a.prefix, a.total + b.prefix), Math.max(b.suffix, a.suffix + b.total),
    Math.max(a.suffix + b.prefix, Math.max(a.best, b.best)))

  def run(n: Long): Long =
    val op: (Span, Span) => Span = beside
    var tree = build(op, single, 0, 4095)
    var check = 0L
    for k <- 1 to n.toInt do
      tree = update(op, k * 613L % 4096, single(k), 0, 4095, tree)
      val from = k * 389L % 2048
      check = (check * 31 + Math.abs(query(op, from, from + k % 2039, 0, 4095, tree).best)) % 1000000007
    check
