object Concordance:
  final case class Trie(lines: List[Long], branches: List[Branch])
  final case class Branch(letter: Char, child: Trie)
  final case class Entry(word: String, lines: List[Long])

  private val empty = Trie(Nil, Nil)

  private def insert(word: String, at: Int, line: Long, trie: Trie): Trie =
    if at == word.length then Trie(line :: trie.lines, trie.branches)
    else
      val c = word.charAt(at)
      def descend(branches: List[Branch]): List[Branch] = branches match
        case b :: others if b.letter < c => b :: descend(others)
        case b :: others if b.letter == c => Branch(c, insert(word, at + 1, line, b.child)) :: others
        case _ => Branch(c, insert(word, at + 1, line, empty)) :: branches
      Trie(trie.lines, descend(trie.branches))

  private def entries(prefix: String, trie: Trie, found: List[Entry]): List[Entry] =
    val here = if trie.lines.isEmpty then found else Entry(prefix, trie.lines.reverse) :: found
    trie.branches.foldLeft(here)((more, b) => entries(prefix + b.letter, b.child, more))

  private def index(text: String): List[Entry] =
    var trie = empty
    var number = 1L
    for line <- text.split("\n") do
      for word <- line.split(" ") do trie = insert(word, 0, number, trie)
      number += 1
    entries("", trie, Nil).reverse

  private def syllable(r: Long): String = s"${(98 + r % 7 * 3).toChar}${(97 + r / 7 % 3 * 4).toChar}"

  private def word(r: Long): String = if r % 5 < 2 then syllable(r / 5) else syllable(r / 5) + word(r / 105)

  private def page(k: Long): String =
    def line(i: Long) = Lists.range(1, 12).map(j => word((k * 7919 + i * 12 + j) * 1103515245 % 2147483647)).mkString(" ")
    Lists.range(1, 300).map(line).mkString("\n")

  private def digest(total: Long, entry: Entry): Long =
    entry.lines.foldLeft(total + entry.word.length)((a, x) => (a * 31 + x) % 1000000007)

  def run(n: Long): Long = Lists.range(1, n).foldLeft(0L)((total, k) => index(page(k)).foldLeft(total)(digest))
