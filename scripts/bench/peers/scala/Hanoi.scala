object Hanoi:
  enum Peg:
    case Left, Middle, Right

  final case class Towers(left: List[Long], middle: List[Long], right: List[Long], lifted: Long):
    def discs(peg: Peg): List[Long] = peg match
      case Peg.Left   => left
      case Peg.Middle => middle
      case Peg.Right  => right

    def replace(peg: Peg, pile: List[Long], weight: Long): Towers = peg match
      case Peg.Left   => Towers(pile, middle, right, lifted + weight)
      case Peg.Middle => Towers(left, pile, right, lifted + weight)
      case Peg.Right  => Towers(left, middle, pile, lifted + weight)

  def place(disc: Long, pile: List[Long]): List[Long] = pile match
    case top :: _ if top < disc => sys.error("a disc on a smaller one")
    case _                      => disc :: pile

  def move(from: Peg, to: Peg, towers: Towers): Towers = towers.discs(from) match
    case disc :: rest => towers.replace(from, rest, disc).replace(to, place(disc, towers.discs(to)), 0)
    case _            => sys.error("an empty peg")

  def solve(count: Long, from: Peg, to: Peg, spare: Peg, towers: Towers): Towers =
    if count == 0 then towers
    else solve(count - 1, spare, to, from, move(from, to, solve(count - 1, from, spare, to, towers)))

  def run(n: Long): Long = solve(n, Peg.Left, Peg.Right, Peg.Middle, Towers(Lists.range(1, n), Nil, Nil, 0)).lifted
