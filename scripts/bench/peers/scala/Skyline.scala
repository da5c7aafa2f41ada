import scala.annotation.tailrec
import scala.collection.mutable.ListBuffer

object Skyline:
  final case class Corner(x: Long, height: Long)

  def merge(first: List[Corner], second: List[Corner]): List[Corner] =
    val result = new ListBuffer[Corner]
    def emit(x: Long, height: Long, last: Long): Long =
      if height != last then result.addOne(Corner(x, height))
      height
    @tailrec def go(left: List[Corner], right: List[Corner], a: Long, b: Long, last: Long): List[Corner] =
      if left.isEmpty then result.prependToList(right)
      else if right.isEmpty then result.prependToList(left)
      else
        val l = left.head
        val r = right.head
        if l.x < r.x then go(left.tail, right, l.height, b, emit(l.x, Math.max(l.height, b), last))
        else if r.x < l.x then go(left, right.tail, a, r.height, emit(r.x, Math.max(a, r.height), last))
        else go(left.tail, right.tail, l.height, r.height, emit(l.x, Math.max(l.height, r.height), last))
    go(first, second, 0, 0, 0)

  def building(i: Long): List[Corner] =
    val x = i * 7919 % 20011
    Corner(x, 1 + i * i % 997) :: Corner(x + 1 + i % 53, 0) :: Nil

  def outline(low: Long, high: Long): List[Corner] =
    if low == high then building(low)
    else
      val middle = (low + high) / 2
      merge(outline(low, middle), outline(middle + 1, high))

  def run(n: Long): Long =
    var check = 0L
    for k <- 1 to n.toInt do
      check = outline(k, k + 999).foldLeft(check)((c, p) => (c * 31 + p.x * p.height) % 1000000007)
    check
