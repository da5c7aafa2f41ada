object Spelling:
  val small: Array[String] = ("zero one two three four five six seven eight nine ten eleven twelve " +
    "thirteen fourteen fifteen sixteen seventeen eighteen nineteen").split(" ")
  val tens: Array[String] = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ")

  def spell(k: Long): String =
    if k < 20 then small(k.toInt)
    else if k < 100 then tens(k.toInt / 10 - 2) + (if k % 10 == 0 then "" else "-" + spell(k % 10))
    else if k < 1000 then scaled(k, 100, " hundred")
    else if k < 1000000 then scaled(k, 1000, " thousand")
    else scaled(k, 1000000, " million")

  def scaled(k: Long, unit: Long, name: String): String =
    val rest = k % unit
    val front = spell(k / unit) + name
    if rest == 0 then front else front + (if rest < 100 then " and " else " ") + spell(rest)

  def letters(text: String): Int = text.count(c => c != ' ' && c != '-')

  def run(n: Long): Long =
    var total = 0L
    var k = 1L
    while k <= n do
      total += letters(spell(k))
      k += 1
    total
