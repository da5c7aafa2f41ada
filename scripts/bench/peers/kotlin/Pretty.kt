object Pretty {
    sealed class Doc
    class Text(val size: Long, val text: String) : Doc()
    object Line : Doc()
    class Cat(val left: Doc, val right: Doc) : Doc()
    class Nest(val more: Long, val doc: Doc) : Doc()
    class Group(val doc: Doc) : Doc()
    class Items(val indent: Long, val flat: Boolean, val doc: Doc, val rest: Items?) {
        fun with(doc: Doc, rest: Items?) = Items(indent, flat, doc, rest)
    }

    private fun text(s: String): Doc = Text(s.length.toLong(), s)

    private tailrec fun fits(room: Long, items: Items?): Boolean {
        if (room < 0) return false
        if (items == null) return true
        return when (val doc = items.doc) {
            is Text -> fits(room - doc.size, items.rest)
            is Cat -> fits(room, items.with(doc.left, items.with(doc.right, items.rest)))
            is Nest -> fits(room, items.with(doc.doc, items.rest))
            is Group -> fits(room, items.with(doc.doc, items.rest))
            is Line -> if (items.flat) fits(room - 1, items.rest) else true
        }
    }

    private fun render(width: Long, document: Doc): String {
        val out = StringBuilder()
        var column = 0L
        var items: Items? = Items(0, false, document, null)
        while (true) {
            val item: Items = items ?: return out.toString()
            items = item.rest
            when (val doc = item.doc) {
                is Text -> {
                    out.append(doc.text)
                    column += doc.size
                }
                is Cat -> items = item.with(doc.left, item.with(doc.right, items))
                is Nest -> items = Items(item.indent + doc.more, item.flat, doc.doc, items)
                is Group -> {
                    val flat = item.flat || fits(width - column, Items(item.indent, true, doc.doc, items))
                    items = Items(item.indent, flat, doc.doc, items)
                }
                is Line -> if (item.flat) {
                    out.append(' ')
                    column++
                } else {
                    out.append('\n')
                    for (i in 1..item.indent) out.append(' ')
                    column = item.indent
                }
            }
        }
    }

    private fun call(depth: Long, seed: Long): Doc {
        val r = seed * 48271 % 2147483647
        if (depth == 0L) return text((r % 1000).toString())
        var arguments = call(depth - 1, r)
        for (i in 1..r % 4) arguments = Cat(arguments, Cat(text(","), Cat(Line, call(depth - 1, r + i))))
        return Group(Cat(text("f${r % 100}("), Cat(Nest(2, arguments), text(")"))))
    }

    fun run(n: Long): Long {
        var total = 0L
        for (k in 1..n) {
            val doc = call(6, k)
            for (w in 2L..12L) total = (total * 31 + render(10 * w, doc).split('\n').size) % 1000000007
        }
        return total
    }
}
