object Machine {
    private sealed interface Op
    private class Push(val n: Long) : Op
    private object Dup : Op
    private object Drop : Op
    private object Swap : Op
    private object Over : Op
    private object Rotate : Op
    private object Add : Op
    private object Remainder : Op
    private class Call(val body: Cons<Op>?) : Op
    private class While(val body: Cons<Op>?) : Op

    private val Cons<Long>.below: Cons<Long> get() = tail ?: error("stack underflow")

    private tailrec fun execute(code: Cons<Op>?, frames: Cons<Cons<Op>?>?, stack: Cons<Long>): Cons<Long> {
        if (code == null) return if (frames == null) stack else execute(frames.head, frames.tail, stack)
        val rest = code.tail
        return when (val op = code.head) {
            is Push -> execute(rest, frames, Cons(op.n, stack))
            is Dup -> execute(rest, frames, Cons(stack.head, stack))
            is Drop -> execute(rest, frames, stack.below)
            is Swap -> execute(rest, frames, Cons(stack.below.head, Cons(stack.head, stack.below.tail)))
            is Over -> execute(rest, frames, Cons(stack.below.head, stack))
            is Rotate -> {
                val third = stack.below.below
                execute(rest, frames, Cons(third.head, Cons(stack.head, Cons(stack.below.head, third.tail))))
            }
            is Add -> execute(rest, frames, Cons(stack.below.head + stack.head, stack.below.tail))
            is Remainder -> execute(rest, frames, Cons(stack.below.head % stack.head, stack.below.tail))
            is Call -> execute(op.body, Cons(rest, frames), stack)
            is While ->
                if (stack.head == 0L) execute(rest, frames, stack) else execute(op.body, Cons(code, frames), stack)
        }
    }

    private fun code(vararg ops: Op): Cons<Op>? = ops.foldRight<Op, Cons<Op>?>(null) { op, rest -> Cons(op, rest) }

    fun run(n: Long): Long {
        val gcd = code(While(code(Swap, Over, Remainder)), Drop)
        val program = code(While(code(Dup, Push(720720), Call(gcd), Rotate, Add, Swap, Push(-1), Add)), Drop)
        return execute(program, null, Cons(n, Cons(0L, null))).head
    }
}
