import com.acme.Rules;
import com.acme.Rules.User;
import java.util.Arrays;
import pcf.runtime.PcfException;

/** Failures in PCF, exceptions in callbacks, and nulls. */
public final class Failures {
    public static void main(String[] arguments) {
        PcfException failure = Checks.thrown(PcfException.class, () -> Rules.ratio(1, 0));
        Checks.equal("rules.pcf:20: error: division by zero", failure.getMessage());
        Checks.equal(true, Arrays.toString(failure.getStackTrace()).contains("(rules.pcf:20)"));
        Checks.equal(2L, Rules.ratio(4, 2));

        IllegalStateException own = new IllegalStateException();
        Runnable throwing = () -> Rules.twice(n -> { throw own; }, 1);
        Checks.equal(true, own == Checks.thrown(IllegalStateException.class, throwing));

        refused("name", () -> Rules.greet(null));
        refused("item", () -> Rules.same(null));
        refused("numbers", () -> Rules.total(null));
        refused("an element of numbers", () -> Rules.total(Arrays.asList(1L, null)));
        refused("f", () -> Rules.twice(null, 1));
        refused("the result of f", () -> Rules.twice(n -> null, 1));
        refused("name", () -> User.of(null, 1));
        refused("shape", () -> Rules.area(null));

        Runnable unordered = () -> Rules.ordered(Arrays.asList(new Object(), new Object()));
        String reason = Checks.thrown(PcfException.class, unordered).getReason();
        Checks.equal("cannot compare objects of class java.lang.Object", reason);
    }

    private static void refused(String what, Runnable call) {
        Checks.equal(what + " must not be null", Checks.thrown(NullPointerException.class, call).getMessage());
    }
}
