import scala.annotation.tailrec

object Calendar:
  sealed abstract class Weekday
  case object Mon extends Weekday
  case object Tue extends Weekday
  case object Wed extends Weekday
  case object Thu extends Weekday
  case object Fri extends Weekday
  case object Sat extends Weekday
  case object Sun extends Weekday
  final case class Date(year: Long, month: Int, day: Int, weekday: Weekday)

  def after(w: Weekday): Weekday = w match
    case Mon => Tue
    case Tue => Wed
    case Wed => Thu
    case Thu => Fri
    case Fri => Sat
    case Sat => Sun
    case Sun => Mon

  def leap(y: Long): Boolean = y % 4 == 0 && (y % 100 != 0 || y % 400 == 0)

  def days(y: Long, m: Int): Int = m match
    case 2 => if leap(y) then 29 else 28
    case 4 | 6 | 9 | 11 => 30
    case _ => 31

  def tomorrow(d: Date): Date =
    if d.day < days(d.year, d.month) then Date(d.year, d.month, d.day + 1, after(d.weekday))
    else if d.month < 12 then Date(d.year, d.month + 1, 1, after(d.weekday))
    else Date(d.year + 1, 1, 1, after(d.weekday))

  def score(d: Date): Int = d.weekday match
    case Fri => if d.day + 7 > days(d.year, d.month) then d.day else 1
    case Mon => if d.month == 5 && d.day <= 7 then 0 else 1
    case Sat | Sun => 0
    case _ => if d.month == 12 && d.day == 25 then 0 else 1

  @tailrec def walk(left: Long, date: Date, total: Long): Long =
    if left == 0 then total else walk(left - 1, tomorrow(date), total + score(date))

  def run(n: Long): Long = walk(n, Date(1900, 1, 1, Mon), 0)
