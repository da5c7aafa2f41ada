import java.util.function.Function;
import java.util.function.ToLongFunction;

final class Dice {
    record Outcome<A>(A value, long weight) {}

    static <A> List<Outcome<A>> certainly(A x) {
        return new List<>(new Outcome<>(x, 1), null);
    }

    static <A, B> List<Outcome<B>> bind(List<Outcome<A>> outcomes, Function<A, List<Outcome<B>>> f) {
        List.Builder<Outcome<B>> result = new List.Builder<>();
        for (; outcomes != null; outcomes = outcomes.tail) {
            Outcome<A> x = outcomes.head;
            for (var ys = f.apply(x.value); ys != null; ys = ys.tail) {
                result.add(new Outcome<>(ys.head.value, x.weight * ys.head.weight));
            }
        }
        return result.before(null);
    }

    static List<Outcome<Long>> die(long sides) {
        return List.map(x -> new Outcome<>(x, 1), List.range(1, sides));
    }

    static List<Outcome<Long>> roll(long count, long sides) {
        if (count == 0) return certainly(0L);
        return bind(die(sides), x -> bind(roll(count - 1, sides), y -> certainly(x + y)));
    }

    static List<Outcome<Boolean>> coin(long heads, long tails) {
        return new List<>(new Outcome<>(true, heads), new List<>(new Outcome<>(false, tails), null));
    }

    static List<Outcome<Long>> attack(long armour) {
        return bind(die(20), aim -> {
            if (aim < armour) return new List<>(new Outcome<>(0L, 2160), null);
            return bind(coin(1, 9), critical -> bind(roll(3, 6), damage -> certainly(critical ? 2 * damage : damage)));
        });
    }

    static <A> long expect(ToLongFunction<A> f, List<Outcome<A>> xs) {
        long total = 0;
        for (; xs != null; xs = xs.tail) total += xs.head.weight * f.applyAsLong(xs.head.value);
        return total;
    }

    static long run(long n) {
        long check = 0;
        for (long k = 1; k <= n; k++) {
            long cap = k % 40;
            check = (check + expect(x -> Math.min(x, cap), attack(k % 20))) % 1000000007;
        }
        return check;
    }
}
