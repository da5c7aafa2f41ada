object Spelling {
    private val small = ("zero one two three four five six seven eight nine ten eleven twelve " +
        "thirteen fourteen fifteen sixteen seventeen eighteen nineteen").split(" ")
    private val tens = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ")

    private fun spell(k: Long): String = when {
        k < 20 -> small[k.toInt()]
        k < 100 -> tens[k.toInt() / 10 - 2] + (if (k % 10 == 0L) "" else "-" + spell(k % 10))
        k < 1000 -> scaled(k, 100, " hundred")
        k < 1000000 -> scaled(k, 1000, " thousand")
        else -> scaled(k, 1000000, " million")
    }

    private fun scaled(k: Long, unit: Long, name: String): String {
        val rest = k % unit
        val front = spell(k / unit) + name
        return if (rest == 0L) front else front + (if (rest < 100) " and " else " ") + spell(rest)
    }

    private fun letters(text: String): Int = text.count { it != ' ' && it != '-' }

    fun run(n: Long): Long {
        var total = 0L
        for (k in 1..n) total += letters(spell(k))
        return total
    }
}
