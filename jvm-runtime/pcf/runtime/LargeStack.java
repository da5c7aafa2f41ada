package pcf.runtime;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** A daemon thread that takes over a library's deep recursion. It ends, freeing its stack, once it is idle. */
final class LargeStack extends Thread {
    private static final int BUDGET = Program.fullBudget() | 1;
    private static final Executor POOL = new ThreadPoolExecutor(
            0, Integer.MAX_VALUE, 1, TimeUnit.SECONDS, new SynchronousQueue<>(), LargeStack::new);

    Thread caller;

    private LargeStack(Runnable work) {
        super(null, work, "pcf-deep-recursion", Program.stackBytes(BUDGET));
        setDaemon(true);
    }

    /** Waits for the result. An interrupt is left for the caller to find afterwards. */
    static Object compute(Promise call) {
        Thread caller = Stack.caller();
        return CompletableFuture.supplyAsync(() -> ((LargeStack) currentThread()).serve(caller, call), POOL)
                .join()
                .get();
    }

    private Outcome serve(Thread caller, Promise call) {
        this.caller = caller;
        setContextClassLoader(caller.getContextClassLoader());
        return Outcome.of(call, BUDGET);
    }
}
