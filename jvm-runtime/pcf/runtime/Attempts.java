package pcf.runtime;

/** Counts the calls under way that catch a failure in order to try again. For compiled programs only. */
public final class Attempts {
    private Attempts() {}

    /** A scout's failures are always caught, so only the program's own thread counts. */
    public static void count(int change) {
        if (Thread.currentThread() == Program.thread) Program.attempts += change;
    }
}
