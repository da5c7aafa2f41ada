@file:Suppress("NON_TAIL_RECURSIVE_CALL")

object Ackermann {
    private tailrec fun ack(x: Long, y: Long): Long = when {
        x == 0L -> y + 1
        y == 0L -> ack(x - 1, 1)
        else -> ack(x - 1, ack(x, y - 1))
    }

    fun run(n: Long): Long = ack(3, n)
}
