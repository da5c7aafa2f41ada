object Huffman {
    /** Null is the empty heap. */
    private class Heap<A>(val weight: Long, val item: A, val left: Heap<A>?, val right: Heap<A>?)

    private sealed class Code
    private class Symbol(val symbol: Long) : Code()
    private class Fork(val zero: Code, val one: Code) : Code()

    private class Count(val symbol: Long, val count: Long)
    private class Path(val symbol: Long, val bits: Cons<Boolean>?)

    private fun <A> meld(g: Heap<A>?, h: Heap<A>?): Heap<A>? = when {
        g == null -> h
        h == null -> g
        g.weight <= h.weight -> Heap(g.weight, g.item, meld(g.right, h), g.left)
        else -> Heap(h.weight, h.item, meld(h.right, g), h.left)
    }

    private fun <A> push(weight: Long, x: A, heap: Heap<A>?): Heap<A> = meld(Heap(weight, x, null, null), heap)!!

    private tailrec fun combine(heap: Heap<Code>): Code {
        val next = meld(heap.left, heap.right) ?: return heap.item
        return combine(push(heap.weight + next.weight, Fork(heap.item, next.item), meld(next.left, next.right)))
    }

    private fun tally(counts: Cons<Count>?, symbol: Long): Cons<Count>? = when {
        counts == null -> Cons(Count(symbol, 1), null)
        counts.head.symbol == symbol -> Cons(Count(symbol, counts.head.count + 1), counts.tail)
        else -> Cons(counts.head, tally(counts.tail, symbol))
    }

    private fun codeFor(text: Cons<Long>?): Code {
        val counts = text.fold<Long, Cons<Count>?>(null, ::tally)
        return combine(counts.fold<Count, Heap<Code>?>(null) { heap, c -> push(c.count, Symbol(c.symbol), heap) }!!)
    }

    private fun paths(code: Code, path: Cons<Boolean>?): Cons<Path>? = when (code) {
        is Symbol -> Cons(Path(code.symbol, path.reverse()), null)
        is Fork -> paths(code.zero, Cons(false, path)).append(paths(code.one, Cons(true, path)))
    }

    private tailrec fun lookup(symbol: Long, table: Cons<Path>?): Cons<Boolean>? =
        if (table!!.head.symbol == symbol) table.head.bits else lookup(symbol, table.tail)

    private fun encode(table: Cons<Path>?, text: Cons<Long>?): Cons<Boolean>? {
        val bits = Builder<Boolean>()
        text.forEach { lookup(it, table).forEach(bits::add) }
        return bits.before(null)
    }

    private fun decode(root: Code, bits: Cons<Boolean>?): Cons<Long>? {
        val text = Builder<Long>()
        var code = root
        bits.forEach { bit ->
            val fork = code as Fork
            val next = if (bit) fork.one else fork.zero
            if (next is Symbol) text.add(next.symbol)
            code = if (next is Symbol) root else next
        }
        return text.before(null)
    }

    private fun sample(seed: Long, size: Int): Cons<Long>? =
        if (size == 0) null else Cons(seed % 8 * (seed / 8 % 8), sample(seed * 48271 % 2147483647, size - 1))

    private fun roundTrip(total: Long, seed: Long): Long {
        val text = sample(seed, 1000)
        val code = codeFor(text)
        val bits = encode(paths(code, null), text)
        return decode(code, bits).fold(total + bits.length()) { a, s -> (a * 31 + s) % 1000000007 }
    }

    fun run(n: Long): Long = range(1, n).fold(0L, ::roundTrip)
}
