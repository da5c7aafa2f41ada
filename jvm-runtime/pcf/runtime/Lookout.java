package pcf.runtime;

import java.util.concurrent.locks.LockSupport;

/**
 * Recalls the scouts, for good, once two thirds of the heap are in use.
 *
 * <p>A scout may be filling it in a round that will never happen, and the program must not run out because of that.
 * Garbage alone does not reach that mark, as the collector gives new objects at most three fifths.
 */
public final class Lookout extends Thread {
    /** A third of this takes a scout many looks to fill. */
    private static final long LEAST_HEAP = 400L << 20;
    private static final long NANOSECONDS_BETWEEN_LOOKS = 4_000_000;

    private static volatile boolean hasRecalled;

    private final Schedule schedule;

    Lookout(Schedule schedule) {
        super("pcf lookout");
        this.schedule = schedule;
        setDaemon(true);
    }

    /** Compiled code calls this before it allocates. */
    public static void heed() {
        if (hasRecalled && Scout.isCurrent()) throw new IllegalStateException("recalled");
    }

    static boolean allowsScouts() {
        return !hasRecalled && Runtime.getRuntime().maxMemory() >= LEAST_HEAP;
    }

    @Override
    public void run() {
        Runtime runtime = Runtime.getRuntime();
        while (schedule.isActive()) {
            if (runtime.totalMemory() - runtime.freeMemory() > runtime.maxMemory() / 3 * 2) {
                hasRecalled = true;
                schedule.stop();
                return;
            }
            LockSupport.parkNanos(NANOSECONDS_BETWEEN_LOOKS);
        }
    }
}
