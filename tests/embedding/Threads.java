import com.acme.Rules;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import pcf.runtime.Lazy;

/** Many threads, and small stacks. The JVM must end by itself afterwards. */
public final class Threads {
    private static final int CALLERS = 8;

    public static void main(String[] arguments) throws Exception {
        forcesOnce();
        Checks.equal(1_000_000L, Checks.onSmallStack(() -> Rules.depth(1_000_000)));
        Checks.equal(true, Checks.onSmallStack(() -> Rules.even(10_000_000)));
        Checks.equal(200_000L, Checks.onSmallStack(() -> Rules.links(Rules.chain(200_000))));
        Checks.equal(200_000, Checks.onSmallStack(() -> Rules.doubled(Rules.upTo(200_000)).size()));
        Checks.equal(200_000L, Checks.onSmallStack(() -> Rules.below(100_000, zero -> Rules.depth(100_000))));

        Thread caller = Thread.currentThread();
        Checks.equal(11L, Rules.below(10, zero -> Thread.currentThread() == caller ? 1L : 0L));
    }

    private static void forcesOnce() throws Exception {
        CountDownLatch arrived = new CountDownLatch(CALLERS);
        AtomicInteger runs = new AtomicInteger();
        Lazy<Integer> lazy = Rules.slowly(unit -> {
            while (arrived.getCount() > 0) {
                Thread.yield();
            }
            return runs.incrementAndGet();
        });
        Callable<Integer> force = () -> {
            arrived.countDown();
            return lazy.force();
        };
        ExecutorService pool = Executors.newFixedThreadPool(CALLERS);
        for (Future<Integer> result : pool.invokeAll(Collections.nCopies(CALLERS, force))) {
            Checks.equal(1, result.get());
        }
        pool.shutdown();
    }
}
