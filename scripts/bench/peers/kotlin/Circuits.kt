import kotlin.math.abs

object Circuits {
    fun interface Circuit<A, B> {
        fun step(x: A): Step<A, B>
    }

    class Step<A, B>(val output: B, val next: Circuit<A, B>)

    fun <A, B> lift(f: (A) -> B): Circuit<A, B> = object : Circuit<A, B> {
        override fun step(x: A): Step<A, B> = Step(f(x), this)
    }

    fun <A, B, C> chain(first: Circuit<A, B>, second: Circuit<B, C>): Circuit<A, C> = Circuit { x ->
        val y = first.step(x)
        val z = second.step(y.output)
        Step(z.output, chain(y.next, z.next))
    }

    fun <A, B, C, D> combine(left: Circuit<A, B>, right: Circuit<A, C>, f: (B, C) -> D): Circuit<A, D> = Circuit { x ->
        val a = left.step(x)
        val b = right.step(x)
        Step(f(a.output, b.output), combine(a.next, b.next, f))
    }

    fun <A> register(held: A): Circuit<A, A> = Circuit { x -> Step(held, register(x)) }

    fun <A, S> accumulate(state: S, f: (S, A) -> S): Circuit<A, S> = Circuit { x ->
        val next = f(state, x)
        Step(next, accumulate(next, f))
    }

    fun taps(weights: LongArray, from: Int): Circuit<Long, Long> {
        if (from == weights.size) return lift { 0L }
        val w = weights[from]
        return combine(lift { x: Long -> w * x }, chain(register(0L), taps(weights, from + 1))) { a, b -> a + b }
    }

    fun run(n: Long): Long {
        val seeds = accumulate<Long, Long>(1L) { seed, tick -> (seed * 48271 + tick) % 2147483647 }
        val noise = chain(seeds, lift { x: Long -> x % 201 - 100 })
        val rising = combine(lift { x: Boolean -> x }, register(false)) { now, before -> now && !before }
        val counter = accumulate<Boolean, Long>(0L) { count, pulse -> if (pulse) count + 1 else count }
        val crossings = chain(lift { x: Long -> x > 0 }, chain(rising, counter))
        val envelope = accumulate<Long, Long>(0L) { level, x -> maxOf(abs(x), level * 15 / 16) }
        val smooth = taps(longArrayOf(1, 4, 6, 4, 1), 0)
        var circuit = chain(noise, chain(smooth, combine(crossings, envelope) { a, b -> a + b }))
        var check = 0L
        for (tick in 1..n) {
            val step = circuit.step(tick)
            check = (check * 31 + step.output) % 1000000007
            circuit = step.next
        }
        return check
    }
}
