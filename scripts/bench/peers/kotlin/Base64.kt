object Base64 {
    fun letter(v: Long): Char =
        (if (v < 26) v + 65 else if (v < 52) v + 71 else if (v < 62) v - 4 else if (v == 62L) 43 else 47).toInt().toChar()

    fun value(letter: Char): Int {
        val c = letter.code
        return if (c >= 97) c - 71 else if (c >= 65) c - 65 else if (c >= 48) c + 4 else if (c == 43) 62 else 63
    }

    fun encode(bytes: Cons<Long>?): Cons<Char>? {
        val out = Builder<Char>()
        var a = bytes
        while (a != null) {
            val b = a.tail ?: break
            val c = b.tail ?: break
            val w = (a.head * 256 + b.head) * 256 + c.head
            out.add(letter(w / 262144))
            out.add(letter(w / 4096 % 64))
            out.add(letter(w / 64 % 64))
            out.add(letter(w % 64))
            a = c.tail
        }
        return out.before(null)
    }

    fun decode(letters: Cons<Char>?): Cons<Long>? {
        val out = Builder<Long>()
        var a = letters
        while (a != null) {
            val b = a.tail ?: break
            val c = b.tail ?: break
            val d = c.tail ?: break
            val w = ((value(a.head) * 64L + value(b.head)) * 64 + value(c.head)) * 64 + value(d.head)
            out.add(w / 65536)
            out.add(w / 256 % 256)
            out.add(w % 256)
            a = d.tail
        }
        return out.before(null)
    }

    fun message(count: Int, start: Long): Cons<Long>? {
        val out = Builder<Long>()
        var seed = start
        repeat(count) {
            out.add(seed % 256)
            seed = seed * 48271 % 2147483647
        }
        return out.before(null)
    }

    fun chars(text: String): Cons<Char>? = text.foldRight<Cons<Char>?>(null) { c, rest -> Cons(c, rest) }

    fun run(n: Long): Long {
        var check = 0L
        for (k in 1..n) {
            val letters = encode(message(600, k))
            val text = letters.fold(StringBuilder()) { out, c -> out.append(c) }.toString()
            check = decode(chars(text)).fold(check) { a, x -> (a * 31 + x) % 1000000007 }
        }
        return check
    }
}
