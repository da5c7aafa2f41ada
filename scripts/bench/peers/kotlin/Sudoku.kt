object Sudoku {
    class Cell(val row: Long, val column: Long, val box: Long, val candidates: Cons<Long>?) {
        fun sees(c: Cell) = row == c.row || column == c.column || box == c.box

        fun strike(digit: Long) = Cell(row, column, box, candidates.filter { it != digit })
    }

    private const val PUZZLE = "800000000003600000070090200050007000000045700000100030001000068008500010090000400"

    fun board(turn: Long): Cons<Cell>? = range(0, 80).map { i ->
        val digit = PUZZLE[i.toInt()]
        val options = if (digit == '0') range(1, 9) else Cons((digit.code + turn) % 9 + 1, null)
        Cell(i / 9, i % 9, i / 27 * 3 + i % 9 / 3, options)
    }

    fun tighter(a: Cell, b: Cell) = if (b.candidates.length() < a.candidates.length()) b else a

    fun solve(score: Long, cells: Cons<Cell>?): Long {
        if (cells == null) return score
        val chosen = cells.tail.fold(cells.head, ::tighter)
        val others = cells.filter { it.row != chosen.row || it.column != chosen.column }
        val weight = chosen.row * chosen.column + 1
        return chosen.candidates.fold(0L) { total, digit ->
            total + solve(score + digit * weight, others.map { if (chosen.sees(it)) it.strike(digit) else it })
        }
    }

    fun run(n: Long): Long {
        var check = 0L
        for (turn in 1..n) check = (check * 31 + solve(0, board(turn))) % 1000000007
        return check
    }
}
