package pcf.runtime;

import java.util.concurrent.atomic.AtomicInteger;

/** The results of some rounds in a row, which one scout adds and the loop takes. */
final class Batch {
    static final int CAPACITY = 1 << 14;

    final Object[] results;
    /** The loop may take these at once, since a later task may never end. */
    final AtomicInteger count = new AtomicInteger();

    // The rest is guarded by the lock of the Schedule.
    Batch next;
    boolean isComplete;
    /** Whether its scout gave up, so that the results that follow are missing. */
    boolean isLast;

    Batch(int capacity) {
        results = new Object[Math.min(capacity, CAPACITY)];
    }
}
