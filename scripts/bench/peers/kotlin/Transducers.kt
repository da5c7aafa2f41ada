object Transducers {
    private fun interface Step {
        operator fun invoke(acc: Long, x: Long): Long
    }

    private fun reduce(step: Step, start: Long, xs: Cons<Long>?): Long = xs.fold(start) { acc, x -> step(acc, x) }

    private inline fun mapping(crossinline f: (Long) -> Long): (Step) -> Step =
        { step -> Step { acc, x -> step(acc, f(x)) } }

    private inline fun keeping(crossinline p: (Long) -> Boolean): (Step) -> Step =
        { step -> Step { acc, x -> if (p(x)) step(acc, x) else acc } }

    private inline fun expanding(crossinline f: (Long) -> Cons<Long>?): (Step) -> Step =
        { step -> Step { acc, x -> reduce(step, acc, f(x)) } }

    private fun deduplicating(step: Step): Step {
        var last = -1L
        return Step { acc, x ->
            if (x == last) return@Step acc
            last = x
            step(acc, x)
        }
    }

    private fun accumulating(step: Step): Step {
        var total = 0L
        return Step { acc, x ->
            total += x
            step(acc, total)
        }
    }

    private fun transduce(stages: List<(Step) -> Step>, step: Step, start: Long, xs: Cons<Long>?): Long =
        reduce(stages.foldRight(step) { stage, rest -> stage(rest) }, start, xs)

    private fun stages(k: Long): List<(Step) -> Step> = listOf(
        mapping { it * k % 1009 },
        keeping { it % 3 != 0L },
        expanding { Cons(it / 100, Cons(it / 10 % 10, Cons(it % 10, null))) },
        ::deduplicating,
        ::accumulating,
        keeping { it % 2 == 1L },
    )

    fun run(n: Long): Long {
        val input = range(1, 2000)
        return range(1, n).fold(0L) { total, k ->
            transduce(stages(k), { a, x -> (a * 31 + x) % 1000000007 }, total, input)
        }
    }
}
