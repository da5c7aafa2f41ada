package pcf.runtime;

/**
 * Finds more stack for a library's recursion, which starts on a thread whose stack may be small.
 *
 * <p>Compiled code counts a budget down, in even steps, and comes here when it is spent. An even budget
 * is for a segment of the caller's stack; an odd one is for the whole of a large stack, and so is the last.
 */
public final class Stack {
    /** The budget that a call from Java starts with. */
    public static final int SEGMENT = 2_000;

    private static final int LARGE_BUDGET = 200_000_001;
    private static final long LARGE_BYTES = 4_000_000_000L;

    private Stack() {}

    public static Object extend(Promise call, int spent) {
        throw Failure.stackExhausted();
    }

    static Object onLargeStack(Promise work) {
        return work.compute(SEGMENT);
    }

    /** The thread that called into the library, wherever the call is running now. */
    static Thread caller() {
        return Thread.currentThread();
    }
}
