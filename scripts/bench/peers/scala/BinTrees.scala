object BinTrees:
  sealed abstract class Tree
  case object Tip extends Tree
  final case class Node(left: Tree, item: Long, right: Tree) extends Tree

  def make(depth: Int, item: Long): Tree =
    if depth == 0 then Tip else Node(make(depth - 1, 2 * item - 1), item, make(depth - 1, 2 * item))

  def check(t: Tree): Long = t match
    case Node(l, item, r) => item + check(l) - check(r)
    case _                => 1

  def run(n: Long): Long =
    val lasting = make(16, n)
    var total = 0L
    var copies = n
    var step = 0
    while step <= 5 do
      var i = 1L
      while i <= copies do
        total += check(make(14 - 2 * step, i))
        i += 1
      copies *= 4
      step += 1
    total + check(lasting)
