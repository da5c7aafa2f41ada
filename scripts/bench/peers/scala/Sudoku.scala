object Sudoku:
  final case class Cell(row: Long, column: Long, box: Long, candidates: List[Long]):
    def sees(c: Cell): Boolean = row == c.row || column == c.column || box == c.box
    def strike(digit: Long): Cell = Cell(row, column, box, candidates.filter(_ != digit))

  val puzzle = "800000000003600000070090200050007000000045700000100030001000068008500010090000400"

  def board(turn: Long): List[Cell] = Lists.range(0, 80).map: i =>
    val digit = puzzle.charAt(i.toInt)
    val options = if digit == '0' then Lists.range(1, 9) else List((digit + turn) % 9 + 1)
    Cell(i / 9, i % 9, i / 27 * 3 + i % 9 / 3, options)

  def tighter(a: Cell, b: Cell): Cell = if b.candidates.length < a.candidates.length then b else a

  def solve(score: Long, cells: List[Cell]): Long = cells match
    case first :: rest =>
      val chosen = rest.foldLeft(first)(tighter)
      val others = cells.filter(c => c.row != chosen.row || c.column != chosen.column)
      val weight = chosen.row * chosen.column + 1
      chosen.candidates.foldLeft(0L): (total, digit) =>
        total + solve(score + digit * weight, others.map(c => if chosen.sees(c) then c.strike(digit) else c))
    case _ => score

  def run(n: Long): Long =
    var check = 0L
    for turn <- 1 to n.toInt do check = (check * 31 + solve(0, board(turn))) % 1000000007
    check
