import scala.annotation.tailrec

object Happy:
  @tailrec def squares(k: Long, sum: Long = 0): Long =
    if k == 0 then sum
    else
      val digit = k % 10
      squares(k / 10, sum + digit * digit)

  def happy(start: Long): Boolean =
    var slow = start
    var fast = squares(start)
    while fast != 1 && slow != fast do
      slow = squares(slow)
      fast = squares(squares(fast))
    fast == 1

  def run(n: Long): Long =
    var total = 0L
    var k = 1L
    while k <= n do
      if happy(k) then total += k
      k += 1
    total
