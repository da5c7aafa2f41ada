object Kmp {
    private fun interface Step {
        fun on(c: Char): State
    }

    private class State(val accepts: Boolean, val step: Step)

    private fun states(pattern: String, at: Int, fallback: Step): State {
        if (at == pattern.length) return State(true, fallback)
        val wanted = pattern[at]
        val matched = lazy(LazyThreadSafetyMode.NONE) { states(pattern, at + 1, fallback.on(wanted).step) }
        return State(false) { c -> if (c == wanted) matched.value else fallback.on(c) }
    }

    private fun automaton(pattern: String): State {
        lateinit var start: State
        start = states(pattern, 0) { start }
        return start
    }

    private fun occurrences(pattern: String, text: String): Long {
        var state = automaton(pattern)
        var count = 0L
        for (c in text) {
            state = state.step.on(c)
            if (state.accepts) count++
        }
        return count
    }

    private fun strand(size: Long, first: Long): String = buildString {
        var seed = first
        for (i in 1..size) {
            append("ACGT"[(seed % 4).toInt()])
            seed = seed * 48271 % 2147483647
        }
    }

    fun run(n: Long): Long {
        val text = strand(10000, 1)
        return range(1, n).fold(0L) { total, k -> total + occurrences(strand(3 + k % 5, k * 7919), text) }
    }
}
