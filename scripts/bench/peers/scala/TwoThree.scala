import scala.annotation.tailrec

object TwoThree:
  sealed abstract class Keys
  case object Tip extends Keys
  final case class Two(l: Keys, k: Long, r: Keys) extends Keys
  final case class Three(l: Keys, j: Long, c: Keys, k: Long, r: Keys) extends Keys

  sealed abstract class Grown
  final case class Fits(set: Keys) extends Grown
  final case class Split(a: Keys, m: Long, b: Keys) extends Grown

  def grow(x: Long, t: Keys): Grown = t match
    case Two(l, k, r) =>
      if x < k then
        grow(x, l) match
          case Fits(s)        => Fits(Two(s, k, r))
          case Split(a, m, b) => Fits(Three(a, m, b, k, r))
      else if x > k then
        grow(x, r) match
          case Fits(s)        => Fits(Two(l, k, s))
          case Split(a, m, b) => Fits(Three(l, k, a, m, b))
      else Fits(t)
    case Three(l, j, c, k, r) =>
      if x == j || x == k then Fits(t)
      else if x < j then
        grow(x, l) match
          case Fits(s)        => Fits(Three(s, j, c, k, r))
          case Split(a, m, b) => Split(Two(a, m, b), j, Two(c, k, r))
      else if x < k then
        grow(x, c) match
          case Fits(s)        => Fits(Three(l, j, s, k, r))
          case Split(a, m, b) => Split(Two(l, j, a), m, Two(b, k, r))
      else
        grow(x, r) match
          case Fits(s)        => Fits(Three(l, j, c, k, s))
          case Split(a, m, b) => Split(Two(l, j, c), k, Two(a, m, b))
    case _ => Split(Tip, x, Tip)

  def insert(x: Long, t: Keys): Keys = grow(x, t) match
    case Fits(s)        => s
    case Split(a, m, b) => Two(a, m, b)

  @tailrec def has(x: Long, t: Keys): Boolean = t match
    case Two(l, k, r)         => x == k || has(x, if x < k then l else r)
    case Three(l, j, c, k, r) => x == j || x == k || has(x, if x < j then l else if x < k then c else r)
    case _                    => false

  def run(n: Long): Long =
    var seed = 1L
    var found = 0L
    for _ <- 1 to n.toInt do
      var set: Keys = Tip
      for _ <- 1 to 4000 do
        seed = seed * 48271 % 2147483647
        set = insert(seed % 10000, set)
      for i <- 1 to 4000 do if has(i * 7919L % 10000, set) then found += i
    found
