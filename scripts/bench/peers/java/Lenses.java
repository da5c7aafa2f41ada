import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

final class Lenses {
    record Lens<S, A>(Function<S, A> view, BiFunction<A, S, S> set) {
        S over(UnaryOperator<A> f, S s) {
            return set.apply(f.apply(view.apply(s)), s);
        }

        <B> Lens<S, B> then(Lens<A, B> inner) {
            return new Lens<>(s -> inner.view.apply(view.apply(s)), (b, s) -> over(a -> inner.set.apply(b, a), s));
        }
    }

    record Vector(long x, long y) {}

    record Ship(Vector position, Vector velocity, long fuel) {}

    record Game(Ship hunter, Ship quarry, long score) {}

    static final Lens<Vector, Long> X = new Lens<>(Vector::x, (a, v) -> new Vector(a, v.y));
    static final Lens<Vector, Long> Y = new Lens<>(Vector::y, (a, v) -> new Vector(v.x, a));
    static final Lens<Ship, Vector> POSITION = new Lens<>(Ship::position, (a, s) -> new Ship(a, s.velocity, s.fuel));
    static final Lens<Ship, Vector> VELOCITY = new Lens<>(Ship::velocity, (a, s) -> new Ship(s.position, a, s.fuel));
    static final Lens<Ship, Long> FUEL = new Lens<>(Ship::fuel, (a, s) -> new Ship(s.position, s.velocity, a));
    static final Lens<Game, Ship> HUNTER = new Lens<>(Game::hunter, (a, g) -> new Game(a, g.quarry, g.score));
    static final Lens<Game, Ship> QUARRY = new Lens<>(Game::quarry, (a, g) -> new Game(g.hunter, a, g.score));
    static final Lens<Game, Long> SCORE = new Lens<>(Game::score, (a, g) -> new Game(g.hunter, g.quarry, a));

    static UnaryOperator<Game> mix(Lens<Game, Long> target, Lens<Game, Long> source, long modulus) {
        return game -> target.over(a -> (a * 3 + source.view.apply(game) + 1) % modulus, game);
    }

    static List<UnaryOperator<Game>> rules(
            Lens<Game, Ship> ship, Lens<Game, Ship> other, Lens<Vector, Long> axis, List<UnaryOperator<Game>> rest) {
        Lens<Game, Long> place = ship.then(POSITION.then(axis)), speed = ship.then(VELOCITY.then(axis));
        List.Builder<UnaryOperator<Game>> rules = new List.Builder<>();
        rules.add(mix(speed, other.then(POSITION.then(axis)), 101));
        rules.add(mix(place, speed, 10007));
        rules.add(mix(ship.then(FUEL), speed, 997));
        rules.add(mix(SCORE, place, 1000000007));
        return rules.before(rest);
    }

    static long run(long n) {
        List<UnaryOperator<Game>> script = rules(HUNTER, QUARRY, X, rules(HUNTER, QUARRY, Y,
            rules(QUARRY, HUNTER, X, rules(QUARRY, HUNTER, Y, null))));
        Game game = new Game(
            new Ship(new Vector(1, 2), new Vector(3, 4), 5), new Ship(new Vector(6, 7), new Vector(8, 9), 10), 0);
        for (long i = 0; i < n; i++) {
            for (List<UnaryOperator<Game>> rest = script; rest != null; rest = rest.tail) game = rest.head.apply(game);
        }
        return game.score + game.hunter.fuel + game.quarry.fuel;
    }
}
