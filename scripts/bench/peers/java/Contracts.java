final class Contracts {
    interface Contract {
        long worth(long day, long price);
    }

    interface Test {
        boolean holds(long day, long price);
    }

    static final Contract SHARE = (day, price) -> price;

    static Contract cash(long amount) {
        return (day, price) -> amount;
    }

    static Contract give(Contract c) {
        return (day, price) -> -c.worth(day, price);
    }

    static Contract both(Contract a, Contract b) {
        return (day, price) -> a.worth(day, price) + b.worth(day, price);
    }

    static Contract either(Contract a, Contract b) {
        return (day, price) -> Math.max(a.worth(day, price), b.worth(day, price));
    }

    static Contract scale(long k, Contract c) {
        return (day, price) -> k * c.worth(day, price);
    }

    static Contract provided(Test test, Contract c) {
        return (day, price) -> test.holds(day, price) ? c.worth(day, price) : 0;
    }

    static long expect(long maturity, Contract c, long day, long price) {
        if (day >= maturity) return c.worth(day, price);
        return (expect(maturity, c, day + 1, price * 105 / 100) + expect(maturity, c, day + 1, price * 95 / 100)) / 2;
    }

    static Contract at(long maturity, Contract c) {
        return (day, price) -> expect(maturity, c, day, price);
    }

    static Contract call(long strike) {
        return either(both(SHARE, give(cash(strike))), cash(0));
    }

    static Contract put(long strike) {
        return either(both(cash(strike), give(SHARE)), cash(0));
    }

    static Contract portfolio(long k) {
        long strike = 9000 + k % 2000;
        Contract spread = at(10, both(call(strike), give(call(strike + 500))));
        Contract barrier = at(9, scale(3, provided((day, price) -> price > 8000, put(strike))));
        Contract chooser = at(4, either(at(10, call(strike)), at(8, put(strike))));
        return List.fold(Contracts::both, cash(k), new List<>(spread, new List<>(barrier, new List<>(chooser, null))));
    }

    static long run(long n) {
        return List.fold(Long::sum, 0L, List.map(k -> portfolio(k).worth(0, 10000 + k % 97), List.range(1, n)));
    }
}
