import com.acme.Rules;
import com.acme.Rules.Chain;
import com.acme.Rules.Stream;
import com.acme.Rules.User;
import java.io.FileInputStream;
import java.io.ObjectInputStream;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;
import java.util.function.Function;
import pcf.runtime.FastFunc;
import pcf.runtime.Lazy;

/** Serialization. With an argument, it reads what an earlier JVM left. */
public final class Travel {
    public static void main(String[] arguments) throws Exception {
        if (arguments.length > 0) {
            arrive();
            return;
        }
        Checks.equal(User.of("Ada", 36), Checks.copy(User.of("Ada", 36)));
        Checks.equal(37L, Rules.older(Checks.copy(User.of("Ada", 36))).age());

        Lazy<Long> later = Rules.later(4);
        Lazy<Long> unforced = Checks.copy(later);
        Checks.equal(25L, later.force());
        Checks.equal(true, unforced.isDelayed() && Checks.copy(later).isForced());
        Checks.equal(25L, unforced.force());

        Checks.onSmallStack(Travel::longChains);
        Files.write(Paths.get("adders.ser"), Checks.serialized(Rules.adders(10)));
    }

    private static Void longChains() throws Exception {
        Chain<List<Long>> chain = Rules.chain(50_000);
        Checks.equal(true, chain.equals(Checks.copy(chain)));
        FastFunc<Long, Boolean> isMember = Checks.copy(Rules.members(50_000).get());
        Checks.equal(true, isMember.apply(50_000L) && !isMember.apply(0L));
        Stream<Long> stream = Rules.from(0);
        Checks.equal(20_000L, last(stream).head());
        Checks.equal(20_000L, last(Checks.copy(stream)).head());
        return null;
    }

    private static Stream<Long> last(Stream<Long> stream) {
        Stream<Long> rest = stream;
        while (rest.head() < 20_000) {
            rest = rest.tail().force();
        }
        return rest;
    }

    @SuppressWarnings("unchecked")
    private static void arrive() throws Exception {
        try (ObjectInputStream in = new ObjectInputStream(new FileInputStream("adders.ser"))) {
            Checks.equal(21L, ((List<Function<Long, Long>>) in.readObject()).get(1).apply(1L));
        }
    }
}
