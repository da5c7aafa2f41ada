import com.acme.Rules;
import com.acme.Rules.Tuple2;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pcf.runtime.FastFunc;
import pcf.runtime.Lazy;

/** Numbers, strings, lists, options, functions and lazy values. */
public final class Values {
    public static void main(String[] arguments) {
        scalars();
        collections();
        generics();
        functions();
        lazies();
    }

    private static void scalars() {
        Checks.equal(5L, Rules.add(2, 3));
        Checks.equal(false, Rules.negate(true));
        Checks.equal("Hello, Ada", Rules.greet("Ada"));
        Checks.equal(42L, Rules.answer());
        Checks.equal(200L, Rules.limit() + Rules.limit());
        Checks.equal(2L, Rules.class_(1));
        Checks.equal("7", Rules.toString_(7));
        Rules.say("said");
    }

    private static void collections() {
        List<Long> doubled = Rules.doubled(new LinkedList<>(Arrays.asList(1L, 2L)));
        Checks.equal(Arrays.asList(2L, 4L), doubled);
        Checks.thrown(UnsupportedOperationException.class, () -> doubled.add(6L));
        Checks.equal(Arrays.asList(Arrays.asList(1L), Arrays.asList(2L, 3L)), Rules.nested());
        Checks.equal(0L, Rules.total(Collections.emptyList()));
        Checks.equal(7L, Rules.orZero(Optional.of(7L)) + Rules.orZero(Optional.empty()));
        Tuple2<Long, Long> division = Rules.divide(7, 2);
        Checks.equal(Arrays.asList(3L, 1L), Arrays.asList(division.field1(), division.field2()));
        Checks.equal(Tuple2.of(3L, 1L), division);
    }

    private static void generics() {
        List<Object> mine = new ArrayList<>();
        Checks.equal(true, Rules.same(mine) == mine);
        Checks.equal(Arrays.asList(1.5, 2.5), Rules.ordered(Arrays.asList(2.5, 1.5)));
        List<List<Integer>> lists = Arrays.asList(Arrays.asList(1), Arrays.asList(1, 2));
        Checks.equal(lists, Rules.ordered(Arrays.asList(lists.get(1), lists.get(0))));
        List<Tuple2<Character, String>> pairs = Arrays.asList(Tuple2.of('a', "first"), Tuple2.of('b', "second"));
        Checks.equal(pairs, Rules.ordered(Arrays.asList(pairs.get(1), pairs.get(0))));
        Checks.equal(Optional.of("second"), Rules.find('b', pairs));
        Checks.equal(Optional.empty(), Rules.find('c', pairs));
    }

    private static void functions() {
        Checks.equal("a!!", Rules.twice(text -> text + "!", "a"));
        Checks.equal(23L, Rules.combine((total, next) -> 10 * total + next, Arrays.asList(1L, 2L)));
        Checks.equal(123L, Rules.three(a -> b -> c -> 100 * a + 10 * b + c));
        List<FastFunc<Long, Long>> adders = Rules.adders(10);
        Function<Long, Long> first = adders.get(0);
        Checks.equal(31L, first.andThen(adders.get(1)).apply(1L));
        Checks.equal(Arrays.asList(11L, 21L), Rules.applyAll(adders, 1));
        Checks.equal(Arrays.asList(-1L), Rules.applyAll(Arrays.<Function<Long, Long>>asList(n -> -n), 1));
    }

    private static void lazies() {
        Lazy<Long> later = Rules.later(4);
        Checks.equal("true false false", state(later));
        Checks.equal(26L, Rules.forced(later));
        Checks.equal("false true false", state(later));
        Checks.equal(50L, later.force() + later.get());

        Lazy<Long> failing = Rules.later(0);
        RuntimeException failure = Checks.thrown(RuntimeException.class, failing::force);
        Checks.equal(true, failure == Checks.thrown(RuntimeException.class, failing::force));
        Checks.equal("false false true", state(failing));

        Lazy<Long> own = Lazy.create(() -> 8L);
        Checks.equal(9L, Rules.forced(own));
        Checks.equal("false true false", state(own));
        Checks.equal(7L, Rules.from(5).tail().force().tail().force().head());
    }

    private static String state(Lazy<?> lazy) {
        return lazy.isDelayed() + " " + lazy.isForced() + " " + lazy.isException();
    }
}
