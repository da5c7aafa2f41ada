package pcf.runtime;

/**
 * One run of a loop whose tasks other threads can do ahead of it. For compiled programs only.
 *
 * <p>The loop runs alone until it has lasted long enough for {@link Scout}s to pay. From then on it takes the result
 * of each task from them, in order. Whenever they stop, it goes on alone from that task.
 */
public final class Rounds {
    /** Starting a round or handing on a result costs a scout about this much, so shorter work is left to the loop. */
    static final long LEAST_STEP_NANOSECONDS = 20;
    /** Until the JIT has done its work, it makes better use of another core. */
    private static final long DELAY_NANOSECONDS = Integer.getInteger("pcf.delay", 50) * 1_000_000L;
    private static final int MOST_SCOUTS = 8;
    private static final long NEVER = -1;

    private final long began = System.nanoTime();
    private long round;
    private long tasks;
    private long nextLook;
    private boolean isTooFine;
    private int scoutsWanted;
    private Schedule schedule;
    private Object[] results;
    private int taken;
    private int ready;

    private Rounds() {}

    public static Rounds open() {
        return new Rounds();
    }

    /** Asked before each round: whether {@link #wantsScout} or {@link #isTooFine} may have changed. */
    public static boolean hasNews(Rounds rounds) {
        return rounds.round++ == rounds.nextLook && (rounds.isTooFine || rounds.look());
    }

    public static boolean wantsScout(Rounds rounds) {
        return rounds.scoutsWanted > 0;
    }

    /** The work is a thunk that runs a scout's loop from this round. It lets go of the cursor as it starts. */
    public static void sendScout(Rounds rounds, Object work) {
        rounds.scoutsWanted--;
        rounds.schedule.add((Promise) work);
    }

    /** Whether the tasks are so short that even asking for their results slows the loop down. */
    public static boolean isTooFine(Rounds rounds) {
        return rounds.isTooFine;
    }

    /** Waits for the next task's result. If there will be none, the loop must run the task itself. */
    public static boolean hasResult(Rounds rounds) {
        rounds.tasks++;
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

    /** Looks at the clock ever more rarely, until it is time to decide. */
    private boolean look() {
        long time = System.nanoTime() - began;
        nextLook = time < DELAY_NANOSECONDS ? round + round / 8 : NEVER;
        if (nextLook != NEVER) return false;
        isTooFine = time < (round - 1 + tasks) * LEAST_STEP_NANOSECONDS;
        int scouts = Integer.getInteger("pcf.threads", Math.min(Runtime.getRuntime().availableProcessors(), MOST_SCOUTS));
        if (scouts > 1 && !isTooFine && Lookout.allowsScouts()) {
            schedule = new Schedule();
            scoutsWanted = scouts;
        }
        return true;
    }

    private boolean await() {
        Batch batch = schedule.awaitResult(taken);
        if (batch == null) {
            isTooFine = schedule.isTooFine();
            nextLook = isTooFine ? round : NEVER;
            close(this);
            return false;
        }
        if (batch.results != results) taken = 0;
        results = batch.results;
        ready = batch.count.get();
        return true;
    }
}
