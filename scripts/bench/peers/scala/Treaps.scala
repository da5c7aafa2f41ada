object Treaps:
  sealed abstract class Treap[+A]
  case object Empty extends Treap[Nothing]
  final case class Node[+A](size: Long, rank: Long, left: Treap[A], value: A, right: Treap[A]) extends Treap[A]

  def size[A](t: Treap[A]): Long = t match
    case Node(count, _, _, _, _) => count
    case _ => 0

  def node[A](rank: Long, l: Treap[A], x: A, r: Treap[A]): Treap[A] = Node(size(l) + 1 + size(r), rank, l, x, r)

  def merge[A](a: Treap[A], b: Treap[A]): Treap[A] = a match
    case Node(_, p, al, x, ar) => b match
      case Node(_, q, bl, y, br) => if p > q then node(p, al, x, merge(ar, b)) else node(q, merge(a, bl), y, br)
      case _ => a
    case _ => b

  def cut[A](k: Long, t: Treap[A]): (Treap[A], Treap[A]) = t match
    case Node(_, p, l, x, r) =>
      if k <= size(l) then
        val (front, back) = cut(k, l)
        (front, node(p, back, x, r))
      else
        val (front, back) = cut(k - size(l) - 1, r)
        (node(p, l, x, front), back)
    case _ => (Empty, Empty)

  def digest(acc: Long, t: Treap[Long]): Long = t match
    case Node(_, _, l, x, r) => digest((digest(acc, l) * 31 + x) % 1000000007, r)
    case _ => acc

  def run(n: Long): Long =
    var seed = 1L
    var deck: Treap[Long] = Empty
    for card <- 1 to 1000 do
      seed = seed * 48271 % 2147483647
      deck = merge(deck, node(seed, Empty, card.toLong, Empty))
    for _ <- 1 to n.toInt do
      seed = seed * 48271 % 2147483647
      val (top, rest) = cut(seed % 500, deck)
      val (packet, bottom) = cut(seed / 500 % 500, rest)
      deck = merge(packet, merge(top, bottom))
    digest(0, deck)
