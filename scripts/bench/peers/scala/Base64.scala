object Base64:
  def letter(v: Long): Char =
    (if v < 26 then v + 65 else if v < 52 then v + 71 else if v < 62 then v - 4 else if v == 62 then 43L else 47L).toChar

  def value(c: Char): Long =
    if c >= 97 then c - 71 else if c >= 65 then c - 65 else if c >= 48 then c + 4 else if c == 43 then 62 else 63

  def encode(bytes: List[Long]): List[Char] = bytes match
    case a :: b :: c :: rest =>
      val w = (a * 256 + b) * 256 + c
      letter(w / 262144) :: letter(w / 4096 % 64) :: letter(w / 64 % 64) :: letter(w % 64) :: encode(rest)
    case _ => Nil

  def decode(letters: List[Char]): List[Long] = letters match
    case a :: b :: c :: d :: rest =>
      val w = ((value(a) * 64 + value(b)) * 64 + value(c)) * 64 + value(d)
      w / 65536 :: w / 256 % 256 :: w % 256 :: decode(rest)
    case _ => Nil

  def message(count: Int, seed: Long): List[Long] =
    if count == 0 then Nil else seed % 256 :: message(count - 1, seed * 48271 % 2147483647)

  def run(n: Long): Long =
    var check = 0L
    for k <- 1 to n.toInt do
      val text = encode(message(600, k)).mkString
      check = decode(text.toList).foldLeft(check)((a, x) => (a * 31 + x) % 1000000007)
    check
