import scala.annotation.tailrec

object Roman:
  final case class Row(value: Long, letters: String)

  val table = List(
    Row(1000, "M"), Row(900, "CM"), Row(500, "D"), Row(400, "CD"), Row(100, "C"), Row(90, "XC"), Row(50, "L"),
    Row(40, "XL"), Row(10, "X"), Row(9, "IX"), Row(5, "V"), Row(4, "IV"), Row(1, "I"))

  def write(number: Long): String =
    @tailrec def go(k: Long, rows: List[Row], text: java.lang.StringBuilder): String = rows match
      case Row(value, letters) :: rest => if k >= value then go(k - value, rows, text.append(letters)) else go(k, rest, text)
      case _ => text.toString
    go(number, table, new java.lang.StringBuilder)

  def worth(letter: Char): Long = letter match
    case 'I' => 1
    case 'V' => 5
    case 'X' => 10
    case 'L' => 50
    case 'C' => 100
    case 'D' => 500
    case 'M' => 1000
    case _ => sys.error("not a numeral: " + letter)

  def read(text: String): Long =
    @tailrec def go(i: Int, total: Long, previous: Long): Long =
      if i == text.length then total
      else
        val value = worth(text.charAt(i))
        go(i + 1, if previous < value then total + value - 2 * previous else total + value, value)
    go(0, 0, 0)

  def run(n: Long): Long =
    var check = 0L
    for i <- 1 to n.toInt do check = (check * 31 + read(write(i * 37L % 3999 + 1))) % 1000000007
    check
