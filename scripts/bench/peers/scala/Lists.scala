import scala.annotation.tailrec

object Lists:
  def range(from: Long, to: Long): List[Long] =
    @tailrec def go(i: Long, acc: List[Long]): List[Long] = if i < from then acc else go(i - 1, i :: acc)
    go(to, Nil)
