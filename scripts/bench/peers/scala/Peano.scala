import scala.annotation.tailrec

object Peano:
  @tailrec private def plus(x: Long, y: Long): Long = if x == 0 then y else plus(x - 1, y + 1)

  private def fibonacci(n: Long): Long =
    if n == 0 then 0L
    else if n - 1 == 0 then 1L
    else plus(fibonacci(n - 1), fibonacci(n - 2))

  def run(n: Long): Long = fibonacci(n)
