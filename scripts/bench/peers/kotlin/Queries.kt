object Queries {
    class Order(val buyer: Long, val price: Long, val day: Long)

    class Customer(val id: Long, val region: Long)

    fun interface Query<A> {
        fun feed(emit: (A) -> Unit)
    }

    private val orders = range(1, 1000).map { Order(it * 37 % 60, it * 7919 % 1000, it % 365) }
    private val customers = range(0, 59).map { Customer(it, it % 5) }

    fun <A> scan(rows: Cons<A>?): Query<A> = Query { emit -> rows.forEach(emit) }

    fun <A> Query<A>.where(p: (A) -> Boolean): Query<A> = Query { emit -> feed { if (p(it)) emit(it) } }

    fun <A, B> Query<A>.select(f: (A) -> B): Query<B> = Query { emit -> feed { emit(f(it)) } }

    fun <A, B> Query<A>.joinOn(right: Query<B>, matches: (A, B) -> Boolean): Query<Pair<A, B>> =
        Query { emit -> feed { a -> right.feed { b -> if (matches(a, b)) emit(Pair(a, b)) } } }

    fun <A> Query<A>.unionAll(second: Query<A>): Query<A> = Query { emit ->
        feed(emit)
        second.feed(emit)
    }

    fun total(query: Query<Long>): Long {
        var result = 0L
        query.feed { result += it }
        return result
    }

    fun report(k: Long): Long {
        val recent = scan(orders).where { it.day >= k % 365 }
        val local = scan(customers).where { it.region == k % 5 }
        val sales = recent.joinOn(local) { o, c -> o.buyer == c.id }.select { (o, c) -> o.price * (c.region + 1) }
        val fees = scan(orders).where { it.price > k % 1000 }.select { it.price / 10 }
        return total(sales.unionAll(fees))
    }

    fun run(n: Long): Long = range(1, n).map(::report).fold(0L) { sum, x -> sum + x }
}
