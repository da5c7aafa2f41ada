@file:Suppress("NON_TAIL_RECURSIVE_CALL")

/** Calls to continuations go through a trampoline. */
object Cps {
    private fun interface Cont<R> {
        operator fun invoke(value: Long): Step<R>
    }

    private sealed class Step<R>
    private class Resume<R>(val k: Cont<R>, val value: Long) : Step<R>()
    private class Done<R>(val result: R) : Step<R>()

    private tailrec fun <R> tak(x: Long, y: Long, z: Long, k: Cont<R>): Step<R> =
        if (y < x) {
            tak(x - 1, y, z) { a -> tak(y - 1, z, x) { b -> tak(z - 1, x, y) { c -> tak(a, b, c, k) } } }
        } else {
            Resume(k, z)
        }

    private tailrec fun <R> trampoline(step: Step<R>): R = when (step) {
        is Resume -> trampoline(step.k(step.value))
        is Done -> step.result
    }

    fun run(n: Long): Long = trampoline(tak<Long>(3 * n, 2 * n, n) { r -> Done(r) })
}
