/** An immutable linked list; null is the empty list. A tail is set only while its list is being built. */
class Cons<A>(val head: A, var tail: Cons<A>?)

fun range(from: Long, to: Long): Cons<Long>? {
    var result: Cons<Long>? = null
    for (i in to downTo from) result = Cons(i, result)
    return result
}

inline fun <A> Cons<A>?.forEach(action: (A) -> Unit) {
    var xs = this
    while (xs != null) {
        action(xs.head)
        xs = xs.tail
    }
}

inline fun <A, B> Cons<A>?.fold(initial: B, f: (B, A) -> B): B {
    var acc = initial
    forEach { acc = f(acc, it) }
    return acc
}

inline fun <A, B> Cons<A>?.map(f: (A) -> B): Cons<B>? {
    var first: Cons<B>? = null
    var last: Cons<B>? = null
    forEach {
        val cell = Cons(f(it), null)
        if (last == null) first = cell else last.tail = cell
        last = cell
    }
    return first
}

inline fun <A> Cons<A>?.filter(p: (A) -> Boolean): Cons<A>? {
    var first: Cons<A>? = null
    var last: Cons<A>? = null
    forEach {
        if (p(it)) {
            val cell = Cons(it, null)
            if (last == null) first = cell else last.tail = cell
            last = cell
        }
    }
    return first
}

/** Builds a list from its first element on, in a loop. */
class Builder<A> {
    private var first: Cons<A>? = null
    private var last: Cons<A>? = null

    fun add(x: A) {
        val cell = Cons(x, null)
        val previous = last
        if (previous == null) first = cell else previous.tail = cell
        last = cell
    }

    fun before(rest: Cons<A>?): Cons<A>? {
        (last ?: return rest).tail = rest
        return first
    }
}

fun <A> Cons<A>?.length(): Long = fold(0L) { count, _ -> count + 1 }

fun <A> Cons<A>?.reverse(): Cons<A>? = fold<A, Cons<A>?>(null) { result, x -> Cons(x, result) }

fun <A> Cons<A>?.take(count: Long): Cons<A>? {
    val result = Builder<A>()
    var xs = this
    var left = count
    while (left-- > 0 && xs != null) {
        result.add(xs.head)
        xs = xs.tail
    }
    return result.before(null)
}

tailrec fun <A> Cons<A>?.drop(count: Long): Cons<A>? = if (count <= 0 || this == null) this else tail.drop(count - 1)

fun <A> Cons<A>?.append(rest: Cons<A>?): Cons<A>? {
    val result = Builder<A>()
    forEach(result::add)
    return result.before(rest)
}
