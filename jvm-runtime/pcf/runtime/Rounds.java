package pcf.runtime;

/**
 * One run of a loop whose tasks other threads can do ahead of it. For compiled programs only.
 *
 * <p>The loop runs alone until it has lasted long enough for {@link Scout}s to pay. From then on it takes the result
 * of each task from them, in order. Whenever they stop, it goes on alone from that task.
 */
public final class Rounds {
    /** Until the JIT has done its work, it makes better use of another core. */
    private static final long DELAY_NANOSECONDS = Integer.getInteger("pcf.delay", 50) * 1_000_000L;
    private static final int MOST_SCOUTS = 8;

    private final long began = System.nanoTime();
    private long round;
    private long nextLook;
    private Schedule schedule;
    private Object[] results;
    private int taken;
    private int ready;

    private Rounds() {}

    public static Rounds open() {
        return new Rounds();
    }

    /** Asked before each round, and true at most once. It looks at the clock ever more rarely. */
    public static boolean isLong(Rounds rounds) {
        return rounds.round++ == rounds.nextLook && rounds.look();
    }

    /** The work is a thunk that runs a scout's loop, starting at this round. */
    public static void sendScouts(Rounds rounds, Object work) {
        int count = Integer.getInteger("pcf.threads", affordableScouts());
        if (count > 1) rounds.schedule = Schedule.start((Promise) work, count);
    }

    /** Waits for the next task's result. If there will be none, the loop must run the task itself. */
    public static boolean hasResult(Rounds rounds) {
        return rounds.schedule != null && (rounds.taken < rounds.ready || rounds.await());
    }

    public static Object take(Rounds rounds) {
        Object result = rounds.results[rounds.taken];
        rounds.results[rounds.taken++] = null;
        return result;
    }

    public static void close(Rounds rounds) {
        if (rounds.schedule != null) rounds.schedule.stop();
        rounds.schedule = null;
        rounds.results = null;
    }

    private boolean look() {
        boolean isLong = System.nanoTime() - began >= DELAY_NANOSECONDS;
        nextLook = isLong ? -1 : round + round / 8;
        return isLong;
    }

    private boolean await() {
        Batch batch = schedule.awaitResult(taken);
        if (batch == null) {
            close(this);
            return false;
        }
        if (batch.results != results) taken = 0;
        results = batch.results;
        ready = batch.count.get();
        return true;
    }

    /** Each scout may need as much memory as the program has needed so far. */
    private static int affordableScouts() {
        Runtime runtime = Runtime.getRuntime();
        long byMemory = runtime.maxMemory() / runtime.totalMemory();
        return (int) Math.min(Math.min(runtime.availableProcessors(), MOST_SCOUTS), byMemory);
    }
}
