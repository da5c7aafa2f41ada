import scala.annotation.tailrec

object RealTime:
  sealed abstract class Cell[+A]
  case object Done extends Cell[Nothing]
  final case class More[A](head: A, tail: Lazy[Cell[A]]) extends Cell[A]
  final case class Queue[A](front: Lazy[Cell[A]], rear: List[A], schedule: Lazy[Cell[A]])

  inline def delay[A](inline cell: Cell[A]): Lazy[Cell[A]] = new Lazy(() => cell)

  def rotate[A](front: Lazy[Cell[A]], rear: List[A], acc: Lazy[Cell[A]]): Lazy[Cell[A]] = delay[A] {
    val y = rear.head
    front.force() match
      case m: More[A @unchecked] => More(m.head, rotate(m.tail, rear.tail, delay[A](More(y, acc))))
      case Done => More(y, acc)
  }

  def step[A](front: Lazy[Cell[A]], rear: List[A], schedule: Lazy[Cell[A]]): Queue[A] = schedule.force() match
    case m: More[A @unchecked] => Queue(front, rear, m.tail)
    case Done =>
      val rotated = rotate(front, rear, delay[A](Done))
      Queue(rotated, Nil, rotated)

  def push[A](x: A, q: Queue[A]): Queue[A] = step(q.front, x :: q.rear, q.schedule)

  def pop[A](q: Queue[A]): (A, Queue[A]) = q.front.force() match
    case m: More[A @unchecked] => (m.head, step(m.tail, q.rear, q.schedule))
    case Done => sys.error("empty queue")

  @tailrec def slide(i: Long, n: Long, queue: Queue[Long], window: Long, check: Long): Long =
    if i > n then check
    else
      val x = i * 7919 % 10007
      val (old, rest) = pop(push(x, queue))
      val next = window + x - old
      slide(i + 1, n, rest, next, (check + next) % 1000000007)

  def run(n: Long): Long =
    val empty = Queue[Long](delay[Long](Done), Nil, delay[Long](Done))
    slide(1, n, (1 to 500).foldLeft(empty)((q, _) => push(0L, q)), 0, 0)
