private typealias GameRule = (Lenses.Game) -> Lenses.Game

object Lenses {
    private class Lens<S, A>(val view: (S) -> A, val set: (A, S) -> S) {
        inline fun over(s: S, f: (A) -> A): S = set(f(view(s)), s)

        infix fun <B> then(inner: Lens<A, B>) =
            Lens<S, B>({ inner.view(view(it)) }, { b, s -> over(s) { inner.set(b, it) } })
    }

    data class Vector(val x: Long, val y: Long)
    data class Ship(val position: Vector, val velocity: Vector, val fuel: Long)
    data class Game(val hunter: Ship, val quarry: Ship, val score: Long)

    private val x = Lens<Vector, Long>({ it.x }, { a, v -> v.copy(x = a) })
    private val y = Lens<Vector, Long>({ it.y }, { a, v -> v.copy(y = a) })
    private val position = Lens<Ship, Vector>({ it.position }, { a, s -> s.copy(position = a) })
    private val velocity = Lens<Ship, Vector>({ it.velocity }, { a, s -> s.copy(velocity = a) })
    private val fuel = Lens<Ship, Long>({ it.fuel }, { a, s -> s.copy(fuel = a) })
    private val hunter = Lens<Game, Ship>({ it.hunter }, { a, g -> g.copy(hunter = a) })
    private val quarry = Lens<Game, Ship>({ it.quarry }, { a, g -> g.copy(quarry = a) })
    private val score = Lens<Game, Long>({ it.score }, { a, g -> g.copy(score = a) })

    private fun mix(target: Lens<Game, Long>, source: Lens<Game, Long>, modulus: Long): GameRule =
        { game -> target.over(game) { (it * 3 + source.view(game) + 1) % modulus } }

    private fun rules(ship: Lens<Game, Ship>, other: Lens<Game, Ship>, axis: Lens<Vector, Long>): Cons<GameRule>? {
        val place = ship then (position then axis)
        val speed = ship then (velocity then axis)
        val rules = Builder<GameRule>()
        rules.add(mix(speed, other then (position then axis), 101))
        rules.add(mix(place, speed, 10007))
        rules.add(mix(ship then fuel, speed, 997))
        rules.add(mix(score, place, 1000000007))
        return rules.before(null)
    }

    fun run(n: Long): Long {
        val script = rules(hunter, quarry, x).append(rules(hunter, quarry, y))
            .append(rules(quarry, hunter, x)).append(rules(quarry, hunter, y))
        var game = Game(Ship(Vector(1, 2), Vector(3, 4), 5), Ship(Vector(6, 7), Vector(8, 9), 10), 0)
        for (i in 1..n) game = script.fold(game) { g, rule -> rule(g) }
        return game.score + game.hunter.fuel + game.quarry.fuel
    }
}
