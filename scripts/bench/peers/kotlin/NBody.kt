object NBody {
    class Vec(val x: Long, val y: Long, val z: Long) {
        operator fun plus(v: Vec) = Vec(x + v.x, y + v.y, z + v.z)
        operator fun minus(v: Vec) = Vec(x - v.x, y - v.y, z - v.z)
        operator fun times(k: Long) = Vec(k * x, k * y, k * z)
        fun dot(v: Vec) = x * v.x + y * v.y + z * v.z
        fun shrink() = Vec(x / 65536, y / 65536, z / 65536)
    }

    class Body(val mass: Long, val position: Vec, val velocity: Vec)

    private tailrec fun improve(square: Long, guess: Long): Long {
        val better = (guess + square / guess) / 2
        return if (better >= guess) guess else improve(square, better)
    }

    private fun root(square: Long) = improve(square, square / 262144 + 65537)

    private fun pull(body: Body, other: Body): Vec {
        val d = other.position - body.position
        val square = d.dot(d) + 1000000000
        return d * (other.mass * 1000000000000 / square * 65536 / root(square))
    }

    private fun step(bodies: Cons<Body>?): Cons<Body>? = bodies.map { body ->
        val total = bodies.fold(Vec(0, 0, 0)) { a, other -> a + pull(body, other) }
        val v = body.velocity + total.shrink().shrink()
        Body(body.mass, body.position + (v * 256).shrink(), v)
    }

    private fun start(k: Long): Body {
        fun at(a: Long) = (k * k * a % 201 - 100) * 1000
        return Body(1000 + 100 * k, Vec(at(37), at(59), at(83)), Vec(0, 0, 0))
    }

    fun run(n: Long): Long {
        var bodies = range(1, 12).map { start(it) }
        for (i in 1..n) bodies = step(bodies)
        return bodies.fold(0L) { a, body -> (a * 31 + Math.abs(body.position.dot(Vec(1, 3, 5)))) % 1000000007 }
    }
}
