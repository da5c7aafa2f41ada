package pcf.runtime;

/** A thread that steps through a loop's rounds and runs the tasks of those that it claims. See {@link Rounds}. */
public final class Scout extends Thread {
    /** Deeper recursion is left to the program's own thread, so that a runaway fills only one large stack. */
    private static final int STACK_BUDGET = 2_000_000;
    /** A batch should outlast a change of threads by far, and yet be short enough to share out evenly. */
    private static final long BATCH_NANOSECONDS = 1_000_000;

    final long[] registers = Registers.create();
    final Arena arena = new Arena();
    private final Schedule schedule;
    private final Promise work;
    private Memo memo;
    private Batch batch;
    private int count;
    /** Counted from the round at which the scouts set out. */
    private long round;
    private long from;
    private long until;
    private long size = 1;
    private long began;
    private long given;

    Scout(Schedule schedule, Promise work) {
        super(null, null, "pcf scout", Program.stackBytes(STACK_BUDGET));
        this.schedule = schedule;
        this.work = work;
        setDaemon(true);
    }

    public static Scout current() {
        return (Scout) currentThread();
    }

    /** Asked before each round. */
    public static boolean takesRound(Scout scout) {
        if (scout.round == scout.until) scout.claim();
        return scout.round++ >= scout.from;
    }

    public static void give(Scout scout, Object result) {
        if (scout.count == scout.batch.results.length) scout.extend();
        scout.batch.results[scout.count++] = result;
        scout.batch.count.lazySet(scout.count);
    }

    /** Like {@link Memo#borrow}, on any thread of a program with scouts. */
    public static Memo borrowMemo() {
        if (!(currentThread() instanceof Scout)) return Memo.borrow();
        Scout scout = current();
        if (scout.memo == null) scout.memo = Memo.open();
        return scout.memo.lend();
    }

    /** Whatever goes wrong here, the loop will meet again by itself, at the right time. */
    @Override
    public void run() {
        try {
            work.compute(Math.min(STACK_BUDGET, Program.stackBudget));
            schedule.retire(batch, true);
        } catch (Throwable anything) {
            schedule.retire(batch, false);
        }
    }

    private void claim() {
        if (batch != null) finishBatch();
        Batch next = new Batch((int) Math.min(2 * given + 1, Batch.CAPACITY));
        from = schedule.claim(next, size);
        if (from < 0) throw new IllegalStateException("the loop needs no more");
        until = from + size;
        begin(next);
        given = 0;
        began = System.nanoTime();
    }

    private void finishBatch() {
        long time = System.nanoTime() - began;
        given += count;
        schedule.complete(batch, time < given * Rounds.LEAST_STEP_NANOSECONDS);
        batch = null;
        if (time < BATCH_NANOSECONDS) size *= 2;
        if (time > 4 * BATCH_NANOSECONDS) size -= size / 2;
    }

    private void extend() {
        Batch next = new Batch(2 * count);
        given += count;
        if (!schedule.extend(batch, next)) throw new IllegalStateException("the loop needs no more");
        begin(next);
    }

    private void begin(Batch next) {
        batch = next;
        count = 0;
    }
}
