import scala.annotation.tailrec
import scala.collection.mutable.ListBuffer

object PiDigits:
  private final val Base = 1000000000L

  private def divide(limbs: List[Long], d: Long): List[Long] =
    var carry = 0L
    limbs.map: x =>
      val v = carry * Base + x
      carry = v % d
      v / d

  private def addTimes(k: Long, left: List[Long], right: List[Long]): List[Long] =
    val result = new ListBuffer[Long]
    @tailrec def go(xs: List[Long], ys: List[Long]): List[Long] =
      if xs.isEmpty || ys.isEmpty then result.toList
      else
        result += xs.head + k * ys.head
        go(xs.tail, ys.tail)
    go(left, right)

  private def settle(limbs: List[Long]): List[Long] =
    val (_, out) = limbs.reverse.foldLeft((0L, List.empty[Long])):
      case ((carry, out), x) => (Math.floorDiv(x + carry, Base), Math.floorMod(x + carry, Base) :: out)
    out

  private def arctan(factor: Long, x: Long, size: Long): List[Long] =
    @tailrec def series(total: List[Long], power: List[Long], k: Long, sign: Long): List[Long] =
      if power.forall(_ == 0L) then total
      else series(addTimes(sign, total, divide(power, k)), divide(power, x * x), k + 2, -sign)
    val first = divide(factor :: List.fill(size.toInt)(0L), x)
    series(first, divide(first, x * x), 3, -1)

  def run(n: Long): Long =
    val pi = settle(addTimes(-1, arctan(16, 5, n + 1), arctan(4, 239, n + 1)))
    pi.take(n.toInt + 1).foldLeft(0L)((a, limb) => (a * 31 + limb) % 1000000007)
