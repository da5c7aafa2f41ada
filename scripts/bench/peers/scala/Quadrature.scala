object Quadrature:
  final val One = 1000000L

  def times(a: Long, b: Long): Long = a * b / One

  def simpson(a: Long, b: Long, fa: Long, fm: Long, fb: Long): Long = (b - a) * (fa + 4 * fm + fb) / (6 * One)

  def refine(f: Long => Long, a: Long, b: Long, fa: Long, fm: Long, fb: Long, whole: Long): Long =
    val m = (a + b) / 2
    val fl = f((a + m) / 2)
    val fr = f((m + b) / 2)
    val left = simpson(a, m, fa, fl, fm)
    val right = simpson(m, b, fm, fr, fb)
    if Math.abs(left + right - whole) <= 4 then left + right
    else refine(f, a, m, fa, fl, fm, left) + refine(f, m, b, fm, fr, fb, right)

  def integrate(f: Long => Long, a: Long, b: Long): Long =
    val fa = f(a)
    val fm = f((a + b) / 2)
    val fb = f(b)
    refine(f, a, b, fa, fm, fb, simpson(a, b, fa, fm, fb))

  def bump(x: Long, y: Long): Long = 10 * One * One / (One + times(x, x) + times(y, y))

  def run(n: Long): Long =
    var check = 0L
    for k <- 1 to n.toInt do
      check = (check + integrate(x => integrate(bump(x, _), -One, x + k), 0, 4 * One + k)) % 1000000007
    check
