object Anagrams:
  sealed abstract class Index
  case object Empty extends Index
  final case class Entry(left: Index, key: String, words: List[String], right: Index) extends Index

  def add(key: String, word: String, index: Index): Index = index match
    case Entry(l, k, words, r) =>
      val order = key.compareTo(k)
      if order < 0 then Entry(add(key, word, l), k, words, r)
      else if order > 0 then Entry(l, k, words, add(key, word, r))
      else Entry(l, k, word :: words, r)
    case _ => Entry(Empty, key, word :: Nil, Empty)

  def insert(c: Char, letters: List[Char]): List[Char] =
    if letters.isEmpty || c <= letters.head then c :: letters else letters.head :: insert(c, letters.tail)

  def signature(word: String): String = word.foldLeft[List[Char]](Nil)((letters, c) => insert(c, letters)).mkString

  def spell(x: Long): String = if x == 0 then "" else spell(x / 9) + ('a' + x % 9).toChar

  def score(index: Index): Long = index match
    case Entry(l, _, words, r) =>
      val size = words.length.toLong
      score(l) + size * size + score(r)
    case _ => 0

  def run(n: Long): Long =
    var seed = 1L
    var total = 0L
    for _ <- 1 to n.toInt do
      var index: Index = Empty
      for _ <- 1 to 2000 do
        seed = seed * 48271 % 2147483647
        val word = spell(seed % 500000)
        index = add(signature(word), word, index)
      total += score(index)
    total
