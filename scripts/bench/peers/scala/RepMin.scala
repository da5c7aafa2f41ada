object RepMin:
  final case class Visited(tree: Tree[Lazy[Long]], least: Long)

  def visit(least: Lazy[Long], t: Tree[Long]): Visited = t match
    case Leaf(x) => Visited(Leaf(new Lazy[Long](() => x - least.force())), x)
    case Node(left, right) =>
      val l = visit(least, left)
      val r = visit(least, right)
      Visited(Node(l.tree, r.tree), Math.min(l.least, r.least))

  def level(t: Tree[Long]): Tree[Lazy[Long]] =
    lazy val result: Visited = visit(new Lazy(() => result.least), t)
    result.tree

  def next(seed: Long): Long = seed * 48271 % 2147483647

  def grow(size: Long, seed: Long): Tree[Long] =
    if size == 1 then Leaf(seed % 1000000)
    else
      val k = 1 + seed % (size - 1)
      Node(grow(k, next(seed + 1)), grow(size - k, next(3 * seed + 2)))

  def total(t: Tree[Lazy[Long]]): Long = t match
    case Leaf(x) => x.force()
    case Node(l, r) => total(l) + total(r)

  def run(n: Long): Long =
    var check = 0L
    for k <- 1 to n.toInt do check = (check + total(level(grow(2000, next(k))))) % 1000000007
    check
