import scala.annotation.tailrec

object Josephus:
  sealed abstract class Cell[+A]
  case object End extends Cell[Nothing]
  final case class More[A](head: A, tail: Lazy[Cell[A]]) extends Cell[A]

  final class Queue[A](front: Lazy[Cell[A]], rear: List[A], schedule: Lazy[Cell[A]]):
    def push(x: A): Queue[A] = queue(front, x :: rear, schedule)
    def pop: Option[(A, Queue[A])] = front.force() match
      case cell: More[A @unchecked] => Some((cell.head, queue(cell.tail, rear, schedule)))
      case _ => None

  def rotate[A](front: Lazy[Cell[A]], rear: List[A], acc: Lazy[Cell[A]]): Lazy[Cell[A]] = Lazy: () =>
    val y = rear.head
    front.force() match
      case cell: More[A @unchecked] => More(cell.head, rotate(cell.tail, rear.tail, Lazy(() => More(y, acc))))
      case _ => More(y, acc)

  def queue[A](front: Lazy[Cell[A]], rear: List[A], schedule: Lazy[Cell[A]]): Queue[A] = schedule.force() match
    case cell: More[A @unchecked] => Queue(front, rear, cell.tail)
    case _ =>
      val rotated = rotate(front, rear, Lazy(() => End))
      Queue(rotated, Nil, rotated)

  @tailrec def eliminate(step: Long, count: Long, circle: Queue[Long], check: Long): Long = circle.pop match
    case Some((x, rest)) =>
      if count == step then eliminate(step, 1, rest, (check * 31 + x) % 1000000007)
      else eliminate(step, count + 1, rest.push(x), check)
    case None => check

  def run(n: Long): Long =
    val circle = Lists.range(1, 1000).foldLeft(Queue[Long](Lazy(() => End), Nil, Lazy(() => End)))(_.push(_))
    Lists.range(1, n).foldLeft(0L)((check, k) => eliminate(2 + k % 40, 1, circle, check))
