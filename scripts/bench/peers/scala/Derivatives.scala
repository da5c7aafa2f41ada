object Derivatives:
  sealed abstract class Regex
  case object Never extends Regex
  case object Empty extends Regex
  final case class Letter(letter: Long) extends Regex
  final case class Then(r: Regex, s: Regex) extends Regex
  final case class Or(r: Regex, s: Regex) extends Regex
  final case class Star(r: Regex) extends Regex

  def andThen(r: Regex, s: Regex): Regex = if r eq Never then Never else if r eq Empty then s else Then(r, s)

  def orElse(r: Regex, s: Regex): Regex = if r eq Never then s else if (s eq Never) || r == s then r else Or(r, s)

  def nullable(regex: Regex): Boolean = regex match
    case Then(r, s) => nullable(r) && nullable(s)
    case Or(r, s)   => nullable(r) || nullable(s)
    case Star(_)    => true
    case _          => regex eq Empty

  def derive(regex: Regex, c: Long): Regex = regex match
    case Letter(d) => if c == d then Empty else Never
    case Then(r, s) =>
      val first = andThen(derive(r, c), s)
      if nullable(r) then orElse(first, derive(s, c)) else first
    case Or(r, s) => orElse(derive(r, c), derive(s, c))
    case Star(r)  => andThen(derive(r, c), regex)
    case _        => Never

  def word(seed: Long, size: Int): List[Long] =
    if size == 0 then Nil else seed % 3 :: word(seed * 48271 % 2147483647, size - 1)

  def run(n: Long): Long =
    val (a, b, c) = (Letter(0), Letter(1), Letter(2))
    val dot = Or(a, Or(b, c))
    val pattern: Regex = Then(Star(dot), Then(a, Then(dot, Then(b, Star(Or(a, Then(b, c)))))))
    Lists.range(1, n).count(seed => nullable(word(seed, 40).foldLeft(pattern)(derive)))
