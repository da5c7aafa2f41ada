import scala.annotation.tailrec

object Simulation:
  sealed abstract class Heap[+A]
  case object Empty extends Heap[Nothing]
  final case class Root[+A](time: Long, value: A, later: List[Heap[A]]) extends Heap[A]
  final case class Queue[A](front: List[A], back: List[A])
  final case class Waiter(loom: Long, since: Long)
  sealed abstract class Event
  final case class Breaks(loom: Long) extends Event
  final case class Mended(loom: Long) extends Event

  private def meld[A](a: Heap[A], b: Heap[A]): Heap[A] = a match
    case Root(s, x, xs) =>
      b match
        case Root(t, y, ys) => if s <= t then Root(s, x, b :: xs) else Root(t, y, a :: ys)
        case _ => a
    case _ => b

  private def meldPairs[A](heaps: List[Heap[A]]): Heap[A] = heaps match
    case a :: b :: rest => meld(meld(a, b), meldPairs(rest))
    case a :: _ => a
    case _ => Empty

  private def schedule(time: Long, event: Event, agenda: Heap[Event]) = meld(Root(time, event, Nil), agenda)

  private def push[A](x: A, queue: Queue[A]) = Queue(queue.front, x :: queue.back)

  @tailrec private def pop[A](queue: Queue[A]): Option[(A, Queue[A])] = queue.front match
    case x :: front => Some((x, Queue(front, queue.back)))
    case _ => if queue.back.isEmpty then None else pop(Queue(queue.back.reverse, Nil))

  @tailrec private def simulate(
      events: Long, agenda: Heap[Event], waiting: Queue[Waiter], idle: Long, seed: Long, waited: Long,
  ): Long = agenda match
    case Root(now, event, later) if events > 0 =>
      val r = seed * 48271 % 2147483647
      val rest = meldPairs(later)
      def mend(loom: Long, heap: Heap[Event]) = schedule(now + 1 + r % 200, Mended(loom), heap)
      event match
        case Breaks(loom) =>
          if idle > 0 then simulate(events - 1, mend(loom, rest), waiting, idle - 1, r, waited)
          else simulate(events - 1, rest, push(Waiter(loom, now), waiting), idle, r, waited)
        case Mended(loom) =>
          val running = schedule(now + 1 + r / 200 % (9500 + loom), Breaks(loom), rest)
          pop(waiting) match
            case Some((Waiter(next, since), others)) =>
              simulate(events - 1, mend(next, running), others, idle, r, waited + now - since)
            case _ => simulate(events - 1, running, waiting, idle + 1, r, waited)
    case _ => waited

  def run(n: Long): Long =
    val agenda = Lists.range(1, 1000).foldLeft[Heap[Event]](Empty): (heap, loom) =>
      schedule(loom * 7919 % 5000, Breaks(loom), heap)
    simulate(n, agenda, Queue(Nil, Nil), 20, 1, 0)
