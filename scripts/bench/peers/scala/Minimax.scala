import scala.annotation.tailrec

object Minimax:
  final case class Rose[A](value: A, below: Lazy[List[Rose[A]]])
  final case class Board(mine: List[Long], theirs: List[Long], free: List[Long])

  private def unfold[A](next: A => List[A], x: A): Rose[A] = Rose(x, Lazy(() => next(x).map(unfold(next, _))))

  private def prune[A](depth: Long, t: Rose[A]): Rose[A] =
    Rose(t.value, Lazy(() => if depth == 0 then Nil else t.below.force().map(prune(depth - 1, _))))

  private def mapRose[A, B](f: A => B, t: Rose[A]): Rose[Lazy[B]] =
    Rose(Lazy(() => f(t.value)), Lazy(() => t.below.force().map(mapRose(f, _))))

  private def line(first: Long, step: Long): List[Long] = Lists.range(0, 3).map(first + _ * step)

  private val lines =
    line(0, 5) :: line(3, 3) :: Lists.range(0, 3).map(i => line(4 * i, 1)) ::: Lists.range(0, 3).map(line(_, 4))

  @tailrec private def member(c: Long, marks: List[Long]): Boolean = marks match
    case m :: rest => m == c || member(c, rest)
    case _ => false

  private def held(marks: List[Long], cells: List[Long]): Long = cells.count(member(_, marks))

  private def lost(board: Board): Boolean = lines.exists(_.forall(member(_, board.theirs)))

  private def play(board: Board, c: Long): Board = Board(board.theirs, c :: board.mine, board.free.filter(_ != c))

  private def moves(board: Board): List[Board] = if lost(board) then Nil else board.free.map(play(board, _))

  private def score(board: Board): Long = lines.foldLeft(0L): (total, cells) =>
    val a = held(board.mine, cells)
    val b = held(board.theirs, cells)
    total + (if b == 4 then -1000L else if b == 0 then a * a else if a == 0 then -(b * b) else 0L)

  private def search(alpha: Long, beta: Long, t: Rose[Lazy[Long]]): Long =
    val children = t.below.force()
    if children.isEmpty then t.value.force() else best(alpha, beta, children)

  @tailrec private def best(alpha: Long, beta: Long, children: List[Rose[Lazy[Long]]]): Long = children match
    case child :: rest =>
      val value = Math.max(alpha, -search(-beta, -alpha, child))
      if value >= beta then value else best(value, beta, rest)
    case _ => alpha

  private def evaluate(board: Board): Long = search(-10000, 10000, mapRose(score, prune(5, unfold(moves, board))))

  private def opening(k: Long): Board =
    play(play(Board(Nil, Nil, Lists.range(0, 15)), k % 16), (k + 1 + k / 16 % 15) % 16)

  def run(n: Long): Long =
    Lists.range(1, n).foldLeft(0L)((total, k) => (total * 31 + 10000 + evaluate(opening(k))) % 1000000007)
