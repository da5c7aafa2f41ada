import java.util.function.LongFunction;

final class Cryptarithm {
    interface Choice {
        List<Long> apply(long digit, List<Long> others);
    }

    static List<Long> bind(List<Long> xs, LongFunction<List<Long>> f) {
        List.Builder<Long> result = new List.Builder<>();
        for (; xs != null; xs = xs.tail) {
            for (List<Long> ys = f.apply(xs.head); ys != null; ys = ys.tail) result.add(ys.head);
        }
        return result.before(null);
    }

    static List<Long> choose(List<Long> digits, Choice f) {
        return bind(digits, d -> f.apply(d, List.filter(x -> x != d, digits)));
    }

    static long number(long... digits) {
        long a = 0;
        for (long d : digits) a = 10 * a + d;
        return a;
    }

    static List<Long> solutions(long k) {
        return choose(List.range(0, 9), (s, nine) -> s == 0 ? null :
            choose(nine, (m, eight) -> m == 0 ? null :
            choose(eight, (e, seven) ->
            choose(seven, (n, six) ->
            choose(six, (d, five) ->
            choose(five, (o, four) ->
            choose(four, (r, three) ->
            bind(three, y -> {
                long money = number(m, o, n, e, y);
                return number(s, e, n, d) + number(m, o, r, e) + k == money ? new List<>(money, null) : null;
            }))))))));
    }

    static long run(long n) {
        return List.fold(Long::sum, 0L, bind(List.range(0, n - 1), Cryptarithm::solutions));
    }
}
