import scala.annotation.tailrec

object Palindromes:
  @tailrec def mirror(base: Int, rest: Long, result: Long): Long =
    if rest > 0 then mirror(base, rest / base, result * base + rest % base) else result

  def run(n: Long): Long =
    var total = 0L
    var x = 1L
    while x <= n do
      var bases = 0
      var base = 2
      while base <= 10 do
        if mirror(base, x, 0) == x then bases += 1
        base += 1
      if bases >= 2 then total += x * bases
      x += 1
    total
