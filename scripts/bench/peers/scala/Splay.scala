object Splay:
  sealed abstract class Tree
  case object Empty extends Tree
  final case class Node(left: Tree, key: Long, right: Tree) extends Tree

  def partition(pivot: Long, t: Tree): (Tree, Tree) = t match
    case Node(a, x, b) =>
      if x <= pivot then
        b match
          case Node(c, y, d) =>
            if y <= pivot then
              val (small, big) = partition(pivot, d)
              (Node(Node(a, x, c), y, small), big)
            else
              val (small, big) = partition(pivot, c)
              (Node(a, x, small), Node(big, y, d))
          case _ => (t, Empty)
      else
        a match
          case Node(c, y, d) =>
            if y <= pivot then
              val (small, big) = partition(pivot, d)
              (Node(c, y, small), Node(big, x, b))
            else
              val (small, big) = partition(pivot, c)
              (small, Node(big, y, Node(d, x, b)))
          case _ => (Empty, t)
    case _ => (Empty, Empty)

  def insert(x: Long, t: Tree): Tree =
    val (small, big) = partition(x, t)
    Node(small, x, big)

  def digest(acc: Long, t: Tree): Long = t match
    case Node(a, x, b) => digest((digest(acc, a) * 31 + x) % 1000000007, b)
    case _             => acc

  def round(total: Long, k: Long): Long =
    var tree: Tree = Empty
    var seed = k
    var i = 0
    while i < 5000 do
      seed = seed * 48271 % 2147483647
      tree = insert(seed % 100000, tree)
      i += 1
    digest(total, tree)

  def run(n: Long): Long = Lists.range(1, n).foldLeft(0L)(round)
