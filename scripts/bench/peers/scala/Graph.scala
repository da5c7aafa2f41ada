import scala.annotation.tailrec

object Graph:
  private final val Size = 5003L

  sealed abstract class Map[+K, +V](val height: Int)
  case object Empty extends Map[Nothing, Nothing](0)
  final case class Branch[+K, +V](left: Map[K, V], key: K, value: V, right: Map[K, V])
      extends Map[K, V](Math.max(left.height, right.height) + 1)

  private def rotateLeft[K, V](map: Map[K, V]): Map[K, V] = map match
    case Branch(a, k, v, Branch(b, rk, rv, c)) => Branch(Branch(a, k, v, b), rk, rv, c)
    case _                                     => map

  private def rotateRight[K, V](map: Map[K, V]): Map[K, V] = map match
    case Branch(Branch(a, lk, lv, b), k, v, c) => Branch(a, lk, lv, Branch(b, k, v, c))
    case _                                     => map

  private def lean(map: Map[?, ?]): Int = map match
    case Branch(l, _, _, r) => l.height - r.height
    case _                  => 0

  private def balance[K, V](l: Map[K, V], k: K, v: V, r: Map[K, V]): Map[K, V] =
    if l.height > r.height + 1 then rotateRight(Branch(if lean(l) < 0 then rotateLeft(l) else l, k, v, r))
    else if r.height > l.height + 1 then rotateLeft(Branch(l, k, v, if lean(r) > 0 then rotateRight(r) else r))
    else Branch(l, k, v, r)

  private def insert[K, V](key: K, value: V, map: Map[K, V])(using keys: Ordering[K]): Map[K, V] = map match
    case Branch(l, k, v, r) =>
      val order = keys.compare(key, k)
      if order < 0 then balance(insert(key, value, l), k, v, r)
      else if order > 0 then balance(l, k, v, insert(key, value, r))
      else Branch(l, key, value, r)
    case _ => Branch(Empty, key, value, Empty)

  @tailrec private def find[K, V](key: K, map: Map[K, V])(using keys: Ordering[K]): Option[V] = map match
    case Branch(l, k, v, r) =>
      val order = keys.compare(key, k)
      if order < 0 then find(key, l) else if order > 0 then find(key, r) else Some(v)
    case _ => None

  final class Queue[A](front: List[A], back: List[A]):
    def push(x: A): Queue[A] = Queue(front, x :: back)

    def pop: Option[(A, Queue[A])] = front match
      case x :: rest => Some((x, Queue(rest, back)))
      case _         => if back.isEmpty then None else Queue(back.reverse, Nil).pop

  final case class Visit(vertex: Long, distance: Long)

  @tailrec
  private def search(graph: Map[Long, List[Long]], queue: Queue[Visit], known: Map[Long, Long], total: Long): Long =
    queue.pop match
      case Some((Visit(vertex, distance), rest)) =>
        val (waiting, distances) = find(vertex, graph).getOrElse(Nil).foldLeft((rest, known)): (state, next) =>
          if find(next, state._2).isDefined then state
          else (state._1.push(Visit(next, distance + 1)), insert(next, distance + 1, state._2))
        search(graph, waiting, distances, total + distance)
      case _ => total

  private def edges(v: Long): List[Long] = (v * v + 1) % Size :: (v * 7 + 3) % Size :: (v + 11) % Size :: Nil

  def run(n: Long): Long =
    val vertices = Lists.range(0, Size - 1)
    val graph = vertices.foldLeft[Map[Long, List[Long]]](Empty)((graph, v) => insert(v, edges(v), graph))
    var total = 0L
    var start = 1L
    while start <= n do
      total += search(graph, Queue(Visit(start, 0) :: Nil, Nil), insert(start, 0L, Empty), 0)
      start += 1
    total
