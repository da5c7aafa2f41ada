object Pipeline:
  def round(k: Long): Long =
    val xs = Lists.range(1, 1000).map(x => x * k + 1)
    val odd = xs.filter(x => x % 2 == 1)
    val pairs = xs.filter(x => x % 3 != 0).map(x => (x, x % 7))
    odd.foldLeft(0L)((a, x) => a + x) +
      pairs.foldLeft(0L)((a, p) => a + p._1 * p._2) +
      xs.map(x => x % 1001).foldLeft(0L)((a, x) => if x > a then x else a)

  def run(n: Long): Long =
    var total = 0L
    var k = 1L
    while k <= n do
      total = (total + round(k)) % 1000000007
      k += 1
    total
