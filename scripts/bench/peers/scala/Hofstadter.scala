import scala.annotation.tailrec

object Hofstadter:
  def female(n: Long): Long = if n == 0 then 1 else n - male(female(n - 1))

  def male(n: Long): Long = if n == 0 then 0 else n - female(male(n - 1))

  @tailrec def survey(i: Long, total: Long): Long =
    if i < 0 then total
    else
      val f = female(i)
      survey(i - 1, if f == male(i) then total + f else total + 1000 * i)

  def run(n: Long): Long = survey(n, 0)
