package pcf.runtime;

/**
 * One run of a loop whose free work other threads can do ahead of it. For compiled programs only.
 *
 * <p>The loop runs alone until it has lasted long enough for {@link Scout}s to pay. From then on it reads their report
 * of each round, in order. Whenever they stop, it goes on alone from that round.
 */
public final class Rounds implements Runnable {
    /** Starting a round costs a scout a good part of this, so shorter rounds are left to the loop. */
    static final long LEAST_ROUND_NANOSECONDS = 25;
    /** Reporting to itself only pays the loop through the arena, which is for longer rounds. */
    private static final long LEAST_ROUND_ALONE_NANOSECONDS = 500;
    /** Until the JIT has done its work, it makes better use of another core. */
    private static final long DELAY_NANOSECONDS = Integer.getInteger("pcf.delay", 50) * 1_000_000L;
    /**
     * A scout may be in endless work that the loop, by printing or failing first, would not have reached yet. So the
     * loop waits at most this, and four times as long as it has run for. Then it runs alone for as long again.
     */
    private static final long PATIENCE_NANOSECONDS = 500_000_000;
    private static final int MOST_SCOUTS = 8;
    private static final long NEVER = -1;

    private final long began = System.nanoTime();
    private long aloneUntil = began + DELAY_NANOSECONDS;
    private long patience;
    /** How many have begun. */
    private long round;
    private long nextLook;
    private long lookedAt;
    private long lookedInRound;
    private boolean isTooFine;
    private boolean triesAlone = true;
    private int scoutsWanted;
    private Schedule schedule;
    private long reportsLeft;
    private long[] numbers;
    private Object[] objects;
    private int numbersTaken;
    private int objectsTaken;

    // These are guarded by this object's lock.
    /** Work for a scout, in case the round that has just begun is a long one. */
    private Promise spare;
    private long spareRound;
    private Schedule startedEarly;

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
        if (rounds.schedule == null) {
            rounds.keepSpare((Promise) work);
        } else {
            rounds.schedule.add((Promise) work, rounds.round - 1);
        }
    }

    /** Whether the rounds are so short that even asking about them slows the loop down. */
    public static boolean isTooFine(Rounds rounds) {
        return rounds.isTooFine;
    }

    /** Waits for the report of this round. If there will be none, the loop must run all of it. */
    public static boolean hasReport(Rounds rounds) {
        return rounds.schedule != null && (rounds.reportsLeft-- > 0 || rounds.await());
    }

    /** Whether the loop, having no report, is to run the free part of the round first and report to itself. */
    public static boolean triesAlone(Rounds rounds) {
        Batch.OF_PROGRAM.clear();
        return rounds.triesAlone;
    }

    public static boolean hasOwnReport(Rounds rounds) {
        rounds.triesAlone = Batch.OF_PROGRAM.rounds > 0;
        rounds.read(Batch.OF_PROGRAM);
        return rounds.triesAlone;
    }

    public static long takeNumber(Rounds rounds) {
        return rounds.numbers[rounds.numbersTaken++];
    }

    public static boolean takeBoolean(Rounds rounds) {
        return takeNumber(rounds) != 0;
    }

    public static Object takeObject(Rounds rounds) {
        Object parcel = rounds.objects[rounds.objectsTaken];
        rounds.objects[rounds.objectsTaken++] = null;
        return parcel;
    }

    public static void close(Rounds rounds) {
        rounds.withdrawSpare();
        if (rounds.schedule != null) rounds.schedule.stop();
        rounds.schedule = null;
        rounds.numbers = null;
        rounds.objects = null;
    }

    /** Another thread calls this now and then. If the loop is still in the same round, a scout takes those after it. */
    @Override
    public synchronized void run() {
        if (spare == null || System.nanoTime() - aloneUntil < 0) return;
        if (scoutCount() > 0) {
            startedEarly = new Schedule(spareRound + 1);
            startedEarly.add(spare, spareRound);
        }
        spare = null;
    }

    /** Looks at the clock ever more rarely, until it is time to decide. */
    private boolean look() {
        withdrawSpare();
        long now = System.nanoTime();
        long pace = round == 1 ? Long.MAX_VALUE : (now - lookedAt) / (round - lookedInRound);
        lookedAt = now;
        lookedInRound = round;
        isTooFine = schedule == null && pace < LEAST_ROUND_NANOSECONDS;
        if (!isTooFine && schedule == null && now - aloneUntil < 0) {
            nextLook = round + round / 8;
            scoutsWanted = nextLook == round ? 1 : 0;
            return scoutsWanted > 0;
        }
        nextLook = NEVER;
        patience = PATIENCE_NANOSECONDS + 4 * (now - began);
        triesAlone &= pace >= LEAST_ROUND_ALONE_NANOSECONDS;
        scoutsWanted = isTooFine ? 0 : Math.max(0, scoutCount() - (schedule == null ? 0 : 1));
        if (scoutsWanted > 0 && schedule == null) schedule = new Schedule(round - 1);
        return true;
    }

    private synchronized void keepSpare(Promise work) {
        spare = work;
        spareRound = round - 1;
        Program.chore = this;
    }

    private synchronized void withdrawSpare() {
        if (startedEarly != null) schedule = startedEarly;
        startedEarly = null;
        spare = null;
    }

    private static int scoutCount() {
        int count = Integer.getInteger("pcf.threads", Math.min(Runtime.getRuntime().availableProcessors(), MOST_SCOUTS));
        return count > 1 && Lookout.allowsScouts() ? count : 0;
    }

    private boolean await() {
        long deadline = System.nanoTime() + patience;
        Batch batch = schedule.await(deadline);
        if (batch == null || batch.rounds == 0) {
            goOnAlone(System.nanoTime() - deadline >= 0);
            return false;
        }
        reportsLeft = batch.rounds - 1;
        read(batch);
        return true;
    }

    private void read(Batch batch) {
        numbers = batch.numbers;
        objects = batch.objects;
        numbersTaken = 0;
        objectsTaken = 0;
    }

    private void goOnAlone(boolean isForAWhile) {
        isTooFine = schedule.isTooFine();
        triesAlone = false;
        nextLook = isTooFine || isForAWhile ? round : NEVER;
        aloneUntil = System.nanoTime() + patience;
        reportsLeft = 0;
        close(this);
    }
}
