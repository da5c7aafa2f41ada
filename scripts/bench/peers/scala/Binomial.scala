import scala.annotation.tailrec

object Binomial:
  final case class Tree(rank: Int, root: Long, children: List[Tree])

  def link(s: Tree, t: Tree): Tree =
    if s.root <= t.root then Tree(s.rank + 1, s.root, t :: s.children) else Tree(s.rank + 1, t.root, s :: t.children)

  @tailrec def carry(t: Tree, heap: List[Tree]): List[Tree] = heap match
    case first :: rest if t.rank >= first.rank => carry(link(t, first), rest)
    case _                                     => t :: heap

  def merge(g: List[Tree], h: List[Tree]): List[Tree] = (g, h) match
    case (s :: ss, t :: ts) =>
      if s.rank < t.rank then s :: merge(ss, h)
      else if t.rank < s.rank then t :: merge(g, ts)
      else carry(link(s, t), merge(ss, ts))
    case _ => if g.isEmpty then h else g

  def removeLeast(heap: List[Tree]): (Tree, List[Tree]) = heap match
    case t :: rest =>
      if rest.isEmpty then (t, Nil)
      else
        val (least, others) = removeLeast(rest)
        if t.root <= least.root then (t, rest) else (least, t :: others)
    case _ => sys.error("an empty heap")

  @tailrec def drain(acc: Long, heap: List[Tree]): Long =
    if heap.isEmpty then acc
    else
      val (least, others) = removeLeast(heap)
      drain((acc * 31 + least.root) % 1000000007, merge(least.children.reverse, others))

  @tailrec def fill(count: Int, seed: Long, heap: List[Tree]): List[Tree] =
    if count == 0 then heap else fill(count - 1, seed * 48271 % 2147483647, carry(Tree(0, seed, Nil), heap))

  def run(n: Long): Long = Lists.range(1, n).foldLeft(0L)((total, k) => drain(total, fill(2000, k, Nil)))
