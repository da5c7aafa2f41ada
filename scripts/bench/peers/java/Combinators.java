import java.util.StringJoiner;
import java.util.function.Function;

final class Combinators {
    sealed interface Value {}
    record Number(long n) implements Value {}
    record Word(List<Character> letters) implements Value {}
    record Items(List<Value> values) implements Value {}

    record Parsed<A>(A value, List<Character> rest) {}

    interface Rule<A> {
        /** Null if the input does not match. */
        Parsed<A> parse(List<Character> input);
    }

    static final Rule<Value> NUMBER =
            mapped(digits -> new Number(List.fold((n, d) -> n * 10 + d - '0', 0L, digits)), some(between('0', '9')));
    static final Rule<Value> WORD = mapped(Word::new, some(between('a', 'z')));
    static final Rule<Value> ITEMS = bind(symbol('['),
            open -> bind(separated(symbol(','), Combinators.VALUE), xs -> mapped(close -> new Items(xs), symbol(']'))));
    static final Rule<Value> VALUE = either(NUMBER, either(WORD, ITEMS));

    static <A> Rule<A> pure(A x) {
        return input -> new Parsed<>(x, input);
    }

    static <A, B> Rule<B> bind(Rule<A> p, Function<A, Rule<B>> f) {
        return input -> {
            Parsed<A> parsed = p.parse(input);
            return parsed == null ? null : f.apply(parsed.value).parse(parsed.rest);
        };
    }

    static <A> Rule<A> either(Rule<A> p, Rule<A> q) {
        return input -> {
            Parsed<A> parsed = p.parse(input);
            return parsed == null ? q.parse(input) : parsed;
        };
    }

    static <A, B> Rule<B> mapped(Function<A, B> f, Rule<A> p) {
        return bind(p, x -> pure(f.apply(x)));
    }

    static Rule<Character> between(char low, char high) {
        return input -> input != null && low <= input.head && input.head <= high
                ? new Parsed<>(input.head, input.tail)
                : null;
    }

    static Rule<Character> symbol(char c) {
        return between(c, c);
    }

    static <A> Rule<List<A>> many(Rule<A> p) {
        return either(some(p), pure(null));
    }

    static <A> Rule<List<A>> some(Rule<A> p) {
        return bind(p, x -> mapped(xs -> new List<>(x, xs), many(p)));
    }

    static <A, S> Rule<List<A>> separated(Rule<S> separator, Rule<A> p) {
        return bind(p, x -> mapped(xs -> new List<>(x, xs), many(bind(separator, skipped -> p))));
    }

    static long weight(Value value) {
        if (value instanceof Number v) return v.n;
        if (value instanceof Word v) return List.length(v.letters);
        return List.fold((total, v) -> (total * 31 + weight(v)) % 1000000007, 1L, ((Items) value).values);
    }

    static String source(int depth, long seed) {
        if (depth == 0) return seed % 3 == 0 ? "lambda" : Long.toString(seed);
        StringJoiner text = new StringJoiner(",", "[", "]");
        for (int k = 1; k <= 4; k++) text.add(source(depth - 1, (seed * 31 + k) % 100003));
        return text.toString();
    }

    static long round(long seed) {
        Parsed<Value> parsed = VALUE.parse(Parser.chars(source(4, seed)));
        if (parsed == null || parsed.rest != null) throw new IllegalStateException("syntax error");
        return weight(parsed.value);
    }

    static long run(long n) {
        return List.fold((a, seed) -> a + round(seed), 0L, List.range(1, n));
    }
}
