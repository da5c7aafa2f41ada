import scala.annotation.tailrec

object Lenses:
  final class Lens[S, A](val view: S => A, val set: (A, S) => S):
    inline def over(s: S)(inline f: A => A): S = set(f(view(s)), s)
    def andThen[B](inner: Lens[A, B]): Lens[S, B] = Lens(s => inner.view(view(s)), (b, s) => over(s)(inner.set(b, _)))

  final case class Vec(x: Long, y: Long)
  final case class Ship(position: Vec, velocity: Vec, fuel: Long)
  final case class Game(hunter: Ship, quarry: Ship, score: Long)

  val x = Lens[Vec, Long](_.x, (a, v) => v.copy(x = a))
  val y = Lens[Vec, Long](_.y, (a, v) => v.copy(y = a))
  val position = Lens[Ship, Vec](_.position, (a, s) => s.copy(position = a))
  val velocity = Lens[Ship, Vec](_.velocity, (a, s) => s.copy(velocity = a))
  val fuel = Lens[Ship, Long](_.fuel, (a, s) => s.copy(fuel = a))
  val hunter = Lens[Game, Ship](_.hunter, (a, g) => g.copy(hunter = a))
  val quarry = Lens[Game, Ship](_.quarry, (a, g) => g.copy(quarry = a))
  val score = Lens[Game, Long](_.score, (a, g) => g.copy(score = a))

  def mix(target: Lens[Game, Long], source: Lens[Game, Long], modulus: Long): Game => Game =
    game => target.over(game)(a => (a * 3 + source.view(game) + 1) % modulus)

  def rules(ship: Lens[Game, Ship], other: Lens[Game, Ship], axis: Lens[Vec, Long]): List[Game => Game] =
    val place = ship.andThen(position.andThen(axis))
    val speed = ship.andThen(velocity.andThen(axis))
    List(
      mix(speed, other.andThen(position.andThen(axis)), 101),
      mix(place, speed, 10007),
      mix(ship.andThen(fuel), speed, 997),
      mix(score, place, 1000000007),
    )

  def run(n: Long): Long =
    val script =
      rules(hunter, quarry, x) ::: rules(hunter, quarry, y) ::: rules(quarry, hunter, x) ::: rules(quarry, hunter, y)
    @tailrec def play(turns: Long, game: Game): Game =
      if turns == 0 then game else play(turns - 1, script.foldLeft(game)((g, rule) => rule(g)))
    val game = play(n, Game(Ship(Vec(1, 2), Vec(3, 4), 5), Ship(Vec(6, 7), Vec(8, 9), 10), 0))
    game.score + game.hunter.fuel + game.quarry.fuel
