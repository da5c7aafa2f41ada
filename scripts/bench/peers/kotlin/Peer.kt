// The benchmark programs in Kotlin. Usage: PeerKt NAME N

fun main(args: Array<String>) {
    object : Thread(null, null, "peer", 1L shl 30) {
        override fun run() {
            val answer = dispatch(args[0], args[1].toLong())
            print("NUM ")
            println(answer)
        }
    }.start()
}

fun dispatch(name: String, n: Long): Long = when (name) {
    "ackermann" -> Ackermann.run(n)
    "church" -> Church.run(n)
    "collatz" -> Collatz.run(n)
    "combinators" -> Combinators.run(n)
    "cps" -> Cps.run(n)
    "dynamic" -> Dynamic.run(n)
    "fib" -> Fib.run(n)
    "flatten" -> Flatten.run(n)
    "graph" -> Graph.run(n)
    "hamming" -> Hamming.run(n)
    "huffman" -> Huffman.run(n)
    "inference" -> Inference.run(n)
    "interpreter" -> Interpreter.run(n)
    "kayles" -> Kayles.run(n)
    "kdtree" -> KdTree.run(n)
    "life" -> Life.run(n)
    "looksay" -> LookSay.run(n)
    "machine" -> Machine.run(n)
    "parser" -> Parser.run(n)
    "partitions" -> Partitions.run(n)
    "peano" -> Peano.run(n)
    "pipeline" -> Pipeline.run(n)
    "primes" -> Primes.run(n)
    "queens" -> Queens.run(n)
    "rbtree" -> RbTree.run(n)
    "regex" -> Derivatives.run(n)
    "sat" -> Sat.run(n)
    "sorting" -> Sorting.run(n)
    "state" -> StateMonad.run(n)
    "streams" -> Streams.run(n)
    else -> throw IllegalArgumentException("unknown benchmark: $name")
}
