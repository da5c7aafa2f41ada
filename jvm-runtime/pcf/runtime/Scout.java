package pcf.runtime;

/** A thread that steps through a loop's rounds and runs the free part of those that it claims. See {@link Rounds}. */
public final class Scout extends Thread {
    /** Deeper recursion is left to the program's own thread, so that a runaway fills only one large stack. */
    private static final int STACK_BUDGET = 2_000_000;
    /** A batch should outlast a change of threads by far, and yet be short enough to share out evenly. */
    private static final long BATCH_NANOSECONDS = 1_000_000;
    /** Work must take this long for each thing that it reports, or the loop would do it faster alone. */
    private static final long NANOSECONDS_PER_NUMBER = 3;
    private static final long NANOSECONDS_PER_OBJECT = 20;

    final long[] registers = Registers.create();
    final Arena arena = new Arena();
    Batch batch;
    private final Schedule schedule;
    private final Promise work;
    private Memo memo;
    private long round;
    private long from;
    private long until;
    private long size = 1;
    private long began;
    private long closed = System.nanoTime();

    Scout(Schedule schedule, Promise work, long round) {
        super(null, null, "pcf scout", Program.stackBytes(STACK_BUDGET));
        this.schedule = schedule;
        this.work = work;
        this.round = round;
        until = round;
        setDaemon(true);
    }

    public static Scout current() {
        return (Scout) currentThread();
    }

    static boolean isCurrent() {
        return currentThread() instanceof Scout;
    }

    /** Asked before each round. */
    public static boolean takesRound(Scout scout) {
        if (scout.round == scout.until) scout.claim();
        return scout.round++ >= scout.from;
    }

    /** Like {@link Memo#borrow}, on any thread of a program with scouts. */
    public static Memo borrowMemo() {
        if (!isCurrent()) return Memo.borrow();
        Scout scout = current();
        if (scout.memo == null) scout.memo = Memo.open();
        return scout.memo.lend();
    }

    @Override
    public void run() {
        try {
            work.compute(Math.min(STACK_BUDGET, Program.stackBudget));
        } catch (Throwable anything) {
            // Whatever goes wrong here, the loop will meet again by itself, at the right time.
        }
        schedule.retire(batch);
    }

    private void claim() {
        if (batch != null) closeBatch();
        batch = schedule.claim(size);
        if (batch == null) throw new IllegalStateException("the loop needs no more");
        from = batch.from;
        until = from + size;
        began = System.nanoTime();
    }

    private void closeBatch() {
        long now = System.nanoTime();
        long reporting =
                batch.finishedNumbers * NANOSECONDS_PER_NUMBER + batch.finishedObjects * NANOSECONDS_PER_OBJECT;
        schedule.close(batch, now - began < size * Rounds.LEAST_ROUND_NANOSECONDS + reporting);
        batch = null;
        // This counts the wait for a slow loop, so that few of its objects are made long before it needs them.
        long time = now - closed;
        closed = now;
        if (time < BATCH_NANOSECONDS) size *= 2;
        if (time > 4 * BATCH_NANOSECONDS) size -= size / 2;
    }
}
