import scala.annotation.tailrec

object Suffixes:
  def backwards(word: String): List[Char] = word.foldLeft(List.empty[Char])((rest, c) => c :: rest)

  val rules = List(
    "ational" -> "ate", "ization" -> "ize", "fulness" -> "ful", "ies" -> "y", "ing" -> "",
    "ed" -> "", "ly" -> "", "ful" -> "", "ize" -> "",
  ).map((old, replacement) => (backwards(old), backwards(replacement)))
  val roots = List("relat", "organ", "hope", "carr", "sing", "nation", "real")
  val endings = List("", "ational", "ization", "fulness", "ies", "ing", "ed", "ly", "ful", "ize", "er")

  def pick(k: Int, words: List[String]): String = words(k % words.length)

  @tailrec def strip(suffix: List[Char], word: List[Char]): Option[List[Char]] =
    if suffix.isEmpty then Some(word)
    else if word.isEmpty || suffix.head != word.head then None
    else strip(suffix.tail, word.tail)

  @tailrec def stem(word: List[Char], untried: List[(List[Char], List[Char])]): List[Char] = untried match
    case (old, replacement) :: others => strip(old, word) match
      case Some(rest) if rest.length >= 3 => stem(replacement ::: rest, rules)
      case _ => stem(word, others)
    case _ => word

  def run(n: Long): Long =
    var check = 0L
    for k <- 1 to n.toInt do
      val word = pick(k, roots) + pick(k / 7, endings) + pick(k / 77, endings)
      check = stem(backwards(word), rules).foldLeft(check)((a, c) => (a * 31 + c) % 1000000007)
    check
