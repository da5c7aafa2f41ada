object Roman {
    class Row(val value: Long, val letters: String)

    private val table = arrayOf(
        Row(1000, "M"), Row(900, "CM"), Row(500, "D"), Row(400, "CD"), Row(100, "C"), Row(90, "XC"), Row(50, "L"),
        Row(40, "XL"), Row(10, "X"), Row(9, "IX"), Row(5, "V"), Row(4, "IV"), Row(1, "I"),
    )

    fun write(number: Long): String = buildString {
        var k = number
        for (row in table) {
            while (k >= row.value) {
                append(row.letters)
                k -= row.value
            }
        }
    }

    fun worth(letter: Char): Long = when (letter) {
        'I' -> 1
        'V' -> 5
        'X' -> 10
        'L' -> 50
        'C' -> 100
        'D' -> 500
        'M' -> 1000
        else -> error("not a numeral: $letter")
    }

    fun read(text: String): Long {
        var total = 0L
        var previous = 0L
        for (letter in text) {
            val value = worth(letter)
            total += if (previous < value) value - 2 * previous else value
            previous = value
        }
        return total
    }

    fun run(n: Long): Long {
        var check = 0L
        for (i in 1..n) check = (check * 31 + read(write(i * 37 % 3999 + 1))) % 1000000007
        return check
    }
}
