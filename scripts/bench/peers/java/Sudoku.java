final class Sudoku {
    record Cell(long row, long column, long box, List<Long> candidates) {
        boolean sees(Cell c) {
            return row == c.row || column == c.column || box == c.box;
        }

        Cell strike(long digit) {
            return new Cell(row, column, box, List.filter(d -> d != digit, candidates));
        }
    }

    static final String PUZZLE = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

    static List<Cell> board(long turn) {
        List<Cell> cells = null;
        for (int i = PUZZLE.length() - 1; i >= 0; i--) {
            char digit = PUZZLE.charAt(i);
            List<Long> options = digit == '0' ? List.range(1, 9) : new List<>((digit + turn) % 9 + 1, null);
            cells = new List<>(new Cell(i / 9, i % 9, i / 27 * 3 + i % 9 / 3, options), cells);
        }
        return cells;
    }

    static Cell tighter(Cell a, Cell b) {
        return List.length(b.candidates) < List.length(a.candidates) ? b : a;
    }

    static long solve(long score, List<Cell> cells) {
        if (cells == null) return score;
        Cell chosen = List.fold(Sudoku::tighter, cells.head, cells.tail);
        List<Cell> others = List.filter(c -> c.row != chosen.row || c.column != chosen.column, cells);
        long weight = chosen.row * chosen.column + 1, total = 0;
        for (List<Long> digits = chosen.candidates; digits != null; digits = digits.tail) {
            long digit = digits.head;
            total += solve(score + digit * weight, List.map(c -> chosen.sees(c) ? c.strike(digit) : c, others));
        }
        return total;
    }

    static long run(long n) {
        long check = 0;
        for (long turn = 1; turn <= n; turn++) check = (check * 31 + solve(0, board(turn))) % 1000000007;
        return check;
    }
}
