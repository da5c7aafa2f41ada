package pcf.runtime;

/**
 * Finds more stack for a library's recursion, which starts on a thread whose stack may be small.
 *
 * <p>Compiled code counts a budget down, in even steps, and comes here when it is spent. An even budget is for a
 * segment of the caller's stack. Another follows while there is room, so that callbacks stay on the caller's
 * thread. Then the call moves to a {@link LargeStack} with an odd budget, which is the last.
 */
public final class Stack {
    /** The budget that a call from Java starts with. Its frames take about 40 KB while they are interpreted. */
    public static final int SEGMENT = 2_000;

    /** Each takes over 100 bytes: in all, room for a segment and for whatever its deepest frame calls. */
    private static final int PROBE_FRAMES = 768;
    /** Finding the end of a stack takes time in proportion to its depth. */
    private static final int MOST_SEGMENTS = 256;

    private static final ThreadLocal<Stack> OF_THREAD = new ThreadLocal<>();

    private int segments;
    /** Once a probe has failed, it is not made again until the recursion has ended. */
    private int mostSegments = MOST_SEGMENTS;

    private Stack() {}

    /** Makes a call that found the budget spent. */
    public static Object extend(Promise call, int spent) {
        if ((spent & 1) != 0) {
            throw Failure.stackExhausted();
        }
        Stack stack = OF_THREAD.get();
        if (stack == null) {
            stack = new Stack();
        }
        return stack.hasRoom() ? stack.inNewSegment(call) : LargeStack.compute(call);
    }

    /** Does work that cannot count its stack. */
    static Object onLargeStack(Promise work) {
        return Thread.currentThread() instanceof LargeStack ? work.compute(SEGMENT) : LargeStack.compute(work);
    }

    /** The thread that called into the library, wherever the call is running now. */
    static Thread caller() {
        Thread current = Thread.currentThread();
        return current instanceof LargeStack ? ((LargeStack) current).caller : current;
    }

    private Object inNewSegment(Promise call) {
        if (segments++ == 0) {
            OF_THREAD.set(this);
        }
        try {
            return call.compute(SEGMENT);
        } finally {
            // A host's thread must not keep this class, and so its loader, alive.
            if (--segments == 0) {
                OF_THREAD.remove();
            }
        }
    }

    private boolean hasRoom() {
        if (segments < mostSegments) {
            try {
                return probe(PROBE_FRAMES, this, this, this, this, this, this, this, this);
            } catch (StackOverflowError full) {
                mostSegments = segments;
            }
        }
        return false;
    }

    /** The references are read after the call, so that even a compiled frame has to hold them. */
    private static boolean probe(
            int frames, Object a, Object b, Object c, Object d, Object e, Object f, Object g, Object h) {
        return (frames == 0 || probe(frames - 1, b, c, d, e, f, g, h, a)) && a == b && c == d && e == f && g == h;
    }
}
