import scala.annotation.tailrec

object Trie:
  final case class Branch(count: Long, edges: Edges)
  sealed abstract class Edges
  case object End extends Edges
  final case class Edge(label: Long, child: Branch, others: Edges) extends Edges

  val empty = Branch(0, End)

  def insert(key: List[Long], t: Branch): Branch = key match
    case d :: rest => Branch(t.count, follow(d, rest, t.edges))
    case _ => Branch(t.count + 1, t.edges)

  def follow(d: Long, rest: List[Long], edges: Edges): Edges = edges match
    case Edge(label, t, others) if d >= label =>
      if d == label then Edge(label, insert(rest, t), others) else Edge(label, t, follow(d, rest, others))
    case _ => Edge(d, insert(rest, empty), edges)

  @tailrec def child(d: Long, edges: Edges): Branch = edges match
    case Edge(label, t, others) => if label == d then t else child(d, others)
    case End => empty

  def below(prefix: List[Long], trie: Branch): Branch = prefix.foldLeft(trie)((t, d) => child(d, t.edges))

  def size(t: Branch): Long = t.count + sizes(t.edges)

  def sizes(edges: Edges): Long = edges match
    case Edge(_, t, others) => size(t) + sizes(others)
    case End => 0

  def digits(k: Long): List[Long] = if k == 0 then Nil else k % 7 :: digits(k / 7)

  def run(n: Long): Long =
    var check = 0L
    for round <- 1 to n.toInt do
      var trie = empty
      for i <- 1 to 3000 do trie = insert(digits((i.toLong * i + round) % 100003), trie)
      for p <- 1 to 400 do check = (check * 31 + size(below(digits(p), trie))) % 1000000007
    check
