import scala.annotation.tailrec

object Zipper:
  final case class Rose[+A](label: A, children: List[Rose[A]])

  sealed abstract class Path[+A]
  case object Top extends Path[Nothing]
  final case class Inside[+A](before: List[Rose[A]], label: A, above: Path[A], after: List[Rose[A]]) extends Path[A]

  final case class Cursor[A](tree: Rose[A], path: Path[A]):
    def down: Option[Cursor[A]] = tree.children match
      case first :: rest => Some(Cursor(first, Inside(Nil, tree.label, path, rest)))
      case _ => None

    def up: Option[Cursor[A]] = path match
      case Inside(before, label, above, after) => Some(Cursor(Rose(label, before reverse_::: tree :: after), above))
      case _ => None

    def left: Option[Cursor[A]] = path match
      case Inside(t :: before, label, above, after) => Some(Cursor(t, Inside(before, label, above, tree :: after)))
      case _ => None

    def right: Option[Cursor[A]] = path match
      case Inside(before, label, above, t :: after) => Some(Cursor(t, Inside(tree :: before, label, above, after)))
      case _ => None

    def modify(f: A => A): Cursor[A] = Cursor(Rose(f(tree.label), tree.children), path)

    def root: Rose[A] = up.fold(tree)(_.root)

  def build(depth: Long): Rose[Long] = Rose(depth, if depth == 0 then Nil else List.fill(4)(build(depth - 1)))

  def checksum(total: Long, tree: Rose[Long]): Long =
    tree.children.foldLeft((total * 31 + tree.label) % 1000000007)(checksum)

  @tailrec def wander(steps: Long, seed: Long, cursor: Cursor[Long]): Cursor[Long] =
    if steps == 0 then cursor
    else
      val next = seed * 48271 % 2147483647
      val moved = (next % 7).toInt match
        case 0 => cursor.left
        case 1 | 2 => cursor.right
        case 3 | 4 => cursor.up
        case _ => cursor.down
      moved match
        case Some(there) => wander(steps - 1, next, there)
        case None => wander(steps - 1, next, cursor.modify(x => (x + next) % 1009))

  def run(n: Long): Long = checksum(0, wander(n, 1, Cursor(build(6), Top)).root)
