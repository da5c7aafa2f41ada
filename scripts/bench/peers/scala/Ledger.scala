object Ledger:
  final case class Entry(account: String, amount: Long)

  val accounts: Array[String] = Array("rent", "food", "travel", "books", "wages", "taxes", "gifts", "repairs")

  def line(k: Long, day: Long): String =
    val r = (k * 1000 + day) * 48271 % 2147483647
    val value = if r % 37 == 0 then "void" else (r / 8 % 100000).toString
    val side = if r % 3 == 0 then "credit" else "debit"
    s"$day,${accounts((r % 8).toInt)},$side,$value"

  def parse(text: String): Option[Entry] = text.split(",", -1) match
    case Array(_, name, side, value) =>
      value.toLongOption.map(cents => Entry(name, if side == "credit" then cents else -cents))
    case _ => None

  def post(entry: Entry, balances: List[Entry]): List[Entry] = balances match
    case first :: rest =>
      if first.account == entry.account then Entry(first.account, first.amount + entry.amount) :: rest
      else first :: post(entry, rest)
    case _ => entry :: Nil

  def read(text: String): List[Entry] = text.split("\n", -1).foldLeft(List.empty[Entry]): (balances, row) =>
    parse(row) match
      case Some(entry) => post(entry, balances)
      case None => balances

  def report(balances: List[Entry]): String = balances.map(entry => s"${entry.account}: ${entry.amount}").mkString("\n")

  def run(n: Long): Long = Lists.range(1, n).foldLeft(0L): (total, k) =>
    val text = report(read(Lists.range(1, 365).map(line(k, _)).mkString("\n")))
    text.foldLeft(total)((a, c) => (a * 31 + c) % 1000000007)
