import scala.annotation.tailrec

object Caesar:
  val words = "the rain had not stopped since morning and every street in town was quiet except for a lone baker".split(" ")
  val english = List[Long](82, 15, 28, 43, 127, 22, 20, 61, 70, 2, 8, 40, 24, 67, 75, 19, 1, 60, 63, 91, 28, 10, 24, 2, 20, 1)

  def choose(count: Long, seed: Long): List[String] =
    if count == 0 then Nil else words((seed % words.length).toInt) :: choose(count - 1, seed * 48271 % 2147483647)

  def shift(key: Long, c: Char): Char = if c == ' ' then c else ('a' + (c - 'a' + key) % 26).toChar

  def encode(key: Long, text: String): String = text.map(c => shift(key, c))

  def frequencies(text: String): List[Long] = Lists.range(97, 122).map(code => text.count(_.toLong == code).toLong)

  @tailrec def dot(xs: List[Long], ys: List[Long], total: Long): Long =
    if xs.isEmpty || ys.isEmpty then total else dot(xs.tail, ys.tail, total + xs.head * ys.head)

  def rotate[A](k: Int, xs: List[A]): List[A] = xs.drop(k) ::: xs.take(k)

  def crack(text: String): String =
    val seen = frequencies(text)
    var best = 0
    var bestScore = -1L
    for key <- 0 to 25 do
      val score = dot(rotate(key, seen), english, 0)
      if score > bestScore then
        best = key
        bestScore = score
    encode(26 - best, text)

  def run(n: Long): Long =
    var total = 0L
    for seed <- 1 to n.toInt do
      val message = choose(5 + seed % 20, seed).mkString(" ")
      if crack(encode(seed % 26, message)) == message then total += seed
    total
