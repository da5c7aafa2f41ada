object Wildcards:
  def matches(pattern: List[Char], name: List[Char]): Boolean = pattern match
    case '*' :: rest => matches(rest, name) || !name.isEmpty && matches(pattern, name.tail)
    case p :: rest   => !name.isEmpty && (p == '?' || p == name.head) && matches(rest, name.tail)
    case _           => name.isEmpty

  def fileName(k: Long): String =
    val folder = if k % 3 == 0 then "src" else "docs"
    val suffix = if k % 5 == 0 then ".txt" else if k % 5 == 1 then ".c" else ".md"
    s"$folder/part${k % 37}/file${k * 7919 % 1000003}$suffix"

  def run(n: Long): Long =
    val patterns = List("*.txt", "src/*/*7*.c", "*1*2*3*", "*/part?/*", "doc*5?.*", "*/*/*0.??").map(_.toList)
    var total = 0L
    for k <- 1 to n.toInt do
      val name = fileName(k).toList
      total += patterns.foldLeft(0L)((bits, pattern) => 2 * bits + (if matches(pattern, name) then 1 else 0))
    total
