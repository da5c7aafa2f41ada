object Flatten:
  def cons[A](x: A): List[A] => List[A] = xs => x :: xs
  def compose[A, B, C](f: B => C, g: A => B): A => C = x => f(g(x))

  def walk[A](t: Tree[A]): List[A] => List[A] = t match
    case Leaf(x)    => cons[A](x)
    case Node(l, r) => compose(walk[A](l), walk[A](r))

  def build(depth: Long, k: Long): Tree[Long] =
    if depth == 0 then Leaf(k) else Node(build(depth - 1, 2 * k), build(depth - 1, 2 * k + 1))

  def run(n: Long): Long =
    var total = 0L
    var k = 1L
    while k <= n do
      total = walk(build(12, k))(Nil).foldLeft(total)((a, x) => (a + x) % 1000000007)
      k += 1
    total
