import scala.annotation.tailrec

object Jugs:
  final case class State(a: Long, b: Long, c: Long)

  def moves(sizes: State, s: State): List[State] = s match
    case State(a, b, c) =>
      val ab = Math.min(a, sizes.b - b)
      val ac = Math.min(a, sizes.c - c)
      val ba = Math.min(b, sizes.a - a)
      val bc = Math.min(b, sizes.c - c)
      val ca = Math.min(c, sizes.a - a)
      val cb = Math.min(c, sizes.b - b)
      State(a - ab, b + ab, c) :: State(a - ac, b, c + ac) :: State(a + ba, b - ba, c) ::
        State(a, b - bc, c + bc) :: State(a + ca, b, c - ca) :: State(a, b + cb, c - cb) :: Nil

  @tailrec def search(sizes: State, goal: Long, depth: Long, seen: List[State], level: List[State]): Long =
    if level.isEmpty then 0
    else if level.exists(s => s.a == goal || s.b == goal || s.c == goal) then depth
    else
      def visit(next: List[State], s: State) = if next.contains(s) || seen.contains(s) then next else s :: next
      val next = level.foldLeft[List[State]](Nil)((found, s) => moves(sizes, s).foldLeft(found)(visit))
      search(sizes, goal, depth + 1, next ::: seen, next)

  def solve(k: Long): Long =
    val q = 40 + k % 31
    val r = 17 + k % 23
    val start = State(q + r, 0, 0) :: Nil
    search(State(q + r, q, r), 1 + k % 53, 0, start, start)

  def run(n: Long): Long = Lists.range(1, n).map(solve).sum
