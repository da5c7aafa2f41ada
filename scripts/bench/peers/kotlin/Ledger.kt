object Ledger {
    private class Entry(val account: String, val amount: Long)

    private val accounts = arrayOf("rent", "food", "travel", "books", "wages", "taxes", "gifts", "repairs")

    private fun line(k: Long, day: Int): String {
        val r = (k * 1000 + day) * 48271 % 2147483647
        val value = if (r % 37 == 0L) "void" else (r / 8 % 100000).toString()
        val side = if (r % 3 == 0L) "credit" else "debit"
        return "$day,${accounts[(r % 8).toInt()]},$side,$value"
    }

    private fun parse(text: String): Entry? {
        val fields = text.split(',')
        if (fields.size != 4) return null
        val cents = fields[3].toLongOrNull() ?: return null
        return Entry(fields[1], if (fields[2] == "credit") cents else -cents)
    }

    private fun post(entry: Entry, balances: Cons<Entry>?): Cons<Entry> {
        val first = balances?.head ?: return Cons(entry, null)
        if (first.account != entry.account) return Cons(first, post(entry, balances.tail))
        return Cons(Entry(first.account, first.amount + entry.amount), balances.tail)
    }

    private fun read(text: String): Cons<Entry>? {
        var balances: Cons<Entry>? = null
        for (row in text.split('\n')) balances = post(parse(row) ?: continue, balances)
        return balances
    }

    private fun report(balances: Cons<Entry>?): String {
        val lines = java.util.StringJoiner("\n")
        balances.forEach { lines.add("${it.account}: ${it.amount}") }
        return lines.toString()
    }

    fun run(n: Long): Long {
        var total = 0L
        for (k in 1..n) {
            val text = report(read((1..365).joinToString("\n") { line(k, it) }))
            total = text.fold(total) { a, c -> (a * 31 + c.code) % 1000000007 }
        }
        return total
    }
}
