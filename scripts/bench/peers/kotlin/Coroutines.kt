import java.util.function.LongFunction
import java.util.function.LongPredicate
import java.util.function.LongUnaryOperator

object Coroutines {
    sealed class Pipe
    object Stop : Pipe()
    class Yield(val value: Long, val resume: () -> Pipe) : Pipe()
    class Await(val receive: LongFunction<Pipe>) : Pipe()

    fun count(i: Long, n: Long): Pipe = if (i > n) Stop else Yield(i) { count(i + 1, n) }

    fun mapping(f: LongUnaryOperator): Pipe = Await { x -> Yield(f.applyAsLong(x)) { mapping(f) } }

    fun keeping(p: LongPredicate): Pipe = Await { x -> if (p.test(x)) Yield(x) { keeping(p) } else keeping(p) }

    fun running(total: Long): Pipe = Await { x ->
        val next = (total + x) % 1000003
        Yield(next) { running(next) }
    }

    fun connect(source: Pipe, sink: Pipe): Pipe {
        var nextUp = source
        var nextDown = sink
        while (true) {
            val up = nextUp
            val down = nextDown
            if (down !is Await) return if (down is Yield) Yield(down.value) { connect(up, down.resume()) } else Stop
            if (up !is Yield) return if (up is Await) Await { x -> connect(up.receive.apply(x), down) } else Stop
            nextUp = up.resume()
            nextDown = down.receive.apply(up.value)
        }
    }

    tailrec fun drain(check: Long, pipe: Pipe): Long =
        if (pipe is Yield) drain((check * 31 + pipe.value) % 1000000007, pipe.resume()) else check

    fun run(n: Long): Long {
        val front = connect(mapping { it * 7 + 3 }, keeping { it % 5 != 0L })
        val back = connect(running(0), keeping { it % 2 == 0L })
        return drain(0, connect(count(1, n), connect(front, back)))
    }
}
