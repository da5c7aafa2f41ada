object Church:
  type Numeral[A] = (A => A, A) => A

  def zero[A]: Numeral[A] = (_, x) => x
  def next[A](n: Numeral[A]): Numeral[A] = (f, x) => f(n(f, x))
  def add[A](m: Numeral[A], n: Numeral[A]): Numeral[A] = (f, x) => m(f, n(f, x))
  def mul[A](m: Numeral[A], n: Numeral[A]): Numeral[A] = (f, x) => m(y => n(f, y), x)
  def church[A](k: Long): Numeral[A] = if k == 0 then zero[A] else next[A](church[A](k - 1))

  def run(n: Long): Long =
    val c = church[Long](n)
    val total = add[Long](mul[Long](c, mul[Long](c, c)), c)
    total(x => (x * 5 + 1) % 1000003, 0L)
