object Contracts {
    private fun interface Contract {
        fun worth(day: Long, price: Long): Long
    }

    private fun interface Test {
        fun holds(day: Long, price: Long): Boolean
    }

    private val share = Contract { _, price -> price }

    private fun cash(amount: Long) = Contract { _, _ -> amount }
    private fun give(c: Contract) = Contract { day, price -> -c.worth(day, price) }
    private fun both(a: Contract, b: Contract) = Contract { day, price -> a.worth(day, price) + b.worth(day, price) }
    private fun scale(k: Long, c: Contract) = Contract { day, price -> k * c.worth(day, price) }

    private fun either(a: Contract, b: Contract) =
        Contract { day, price -> maxOf(a.worth(day, price), b.worth(day, price)) }

    private fun provided(test: Test, c: Contract) =
        Contract { day, price -> if (test.holds(day, price)) c.worth(day, price) else 0 }

    private fun mean(maturity: Long, c: Contract, day: Long, price: Long): Long =
        if (day >= maturity) c.worth(day, price)
        else (mean(maturity, c, day + 1, price * 105 / 100) + mean(maturity, c, day + 1, price * 95 / 100)) / 2

    private fun at(maturity: Long, c: Contract) = Contract { day, price -> mean(maturity, c, day, price) }
    private fun call(strike: Long) = either(both(share, give(cash(strike))), cash(0))
    private fun put(strike: Long) = either(both(cash(strike), give(share)), cash(0))

    private fun portfolio(k: Long): Contract {
        val strike = 9000 + k % 2000
        val spread = at(10, both(call(strike), give(call(strike + 500))))
        val barrier = at(9, scale(3, provided({ _, price -> price > 8000 }, put(strike))))
        val chooser = at(4, either(at(10, call(strike)), at(8, put(strike))))
        return Cons(spread, Cons(barrier, Cons(chooser, null))).fold(cash(k), ::both)
    }

    fun run(n: Long): Long = range(1, n).map { portfolio(it).worth(0, 10000 + it % 97) }.fold(0L) { a, x -> a + x }
}
