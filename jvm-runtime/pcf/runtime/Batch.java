package pcf.runtime;

import java.util.concurrent.atomic.AtomicInteger;

/** The results of some rounds in a row, which one scout adds and the loop takes. */
final class Batch {
    static final int CAPACITY = 1 << 14;

    static final int FILLING = 0;
    static final int COMPLETE = 1;
    /** Its scout gave up, so the results after its last are missing. */
    static final int ABANDONED = 2;

    final Object[] results;
    /** The loop may take these at once, since a later task may never end. */
    final AtomicInteger count = new AtomicInteger();

    // The rest is guarded by the lock of the Schedule.
    Batch next;
    int state = FILLING;

    Batch(int capacity) {
        results = new Object[Math.min(capacity, CAPACITY)];
    }
}
