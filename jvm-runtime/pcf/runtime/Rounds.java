package pcf.runtime;

/**
 * One run of a loop whose free work other threads can do ahead of it. For compiled programs only.
 *
 * <p>The loop runs alone until it has lasted long enough for {@link Scout}s to pay. From then on it reads their report
 * of each round, in order. Whenever they stop, it goes on alone from that round.
 */
public final class Rounds {
    /** Starting a round costs a scout a good part of this, so shorter rounds are left to the loop. */
    static final long LEAST_ROUND_NANOSECONDS = 25;
    /** Reporting to itself only pays the loop through the arena, which is for longer rounds. */
    private static final long LEAST_ROUND_ALONE_NANOSECONDS = 500;
    /** Until the JIT has done its work, it makes better use of another core. */
    private static final long DELAY_NANOSECONDS = Integer.getInteger("pcf.delay", 20) * 1_000_000L;
    /**
     * A scout may be in endless work that the loop, by printing or failing first, would not have reached yet. So the
     * loop waits at most this, and four times as long as it has run for. Then it runs alone for as long again.
     */
    private static final long PATIENCE_NANOSECONDS = 500_000_000;
    /** As its reciprocal. */
    private static final int LEAST_FREE_SHARE = 6;
    private static final long NEVER = -1;

    private final long began = System.nanoTime();
    private long aloneUntil = began + DELAY_NANOSECONDS;
    private long patience;
    /** How many have begun. */
    private long round;
    private long nextLook;
    private long lookedAt;
    private long lookedInRound;
    /** Of the rounds just after a look: the time of the free part, and that of a whole round. */
    private long freeTime;
    private long wholeTime;
    private boolean isTooFine;
    /** Null unless the loop is to report to itself. */
    private Batch own = new Batch();
    private EarlyStart earlyStart;
    private int scoutsWanted;
    private Schedule schedule;
    private long reportsLeft;
    private long[] numbers;
    private Object[] objects;
    private int numbersTaken;
    private int objectsTaken;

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
            rounds.earlyStart = new EarlyStart((Promise) work, rounds.round - 1, rounds.aloneUntil);
            Program.chore = rounds.earlyStart;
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

    /** Whether the loop, having no report, is to run the free part first and report to itself. It prepares that. */
    public static boolean beginAlone(Rounds rounds) {
        if (rounds.own != null) rounds.own.clear();
        if (Batch.ofProgram != rounds.own) Batch.ofProgram = rounds.own;
        return rounds.own != null;
    }

    public static boolean hasOwnReport(Rounds rounds) {
        if (rounds.round == rounds.lookedInRound) rounds.freeTime += System.nanoTime() - rounds.lookedAt;
        if (rounds.own.rounds > 0) {
            rounds.read(rounds.own);
        } else {
            rounds.stopReportingToItself();
        }
        return rounds.own != null;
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
        rounds.endEarlyStart();
        if (rounds.schedule != null) rounds.schedule.stop();
        rounds.schedule = null;
        rounds.stopReportingToItself();
    }

    /** Looks at the clock ever more rarely, until it is time to decide. */
    private boolean look() {
        endEarlyStart();
        long now = System.nanoTime();
        long pace = round == 1 ? Long.MAX_VALUE : (now - lookedAt) / (round - lookedInRound);
        if (round > 1) wholeTime += pace;
        if (schedule == null && now - aloneUntil >= 0 && freeTime > 0) postponeIfLittleIsFree(now);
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
        if (pace < LEAST_ROUND_ALONE_NANOSECONDS) stopReportingToItself();
        scoutsWanted = isTooFine ? 0 : Math.max(0, Schedule.scoutCount() - (schedule == null ? 0 : 1));
        if (scoutsWanted > 0 && schedule == null) schedule = new Schedule(round - 1);
        return true;
    }

    /** Scouts would save little, and the collector would have to keep all that they made ahead of time. */
    private void postponeIfLittleIsFree(long now) {
        if (freeTime * LEAST_FREE_SHARE < wholeTime) aloneUntil = now + (now - began);
        freeTime = 0;
        wholeTime = 0;
    }

    private void endEarlyStart() {
        if (earlyStart != null) schedule = earlyStart.withdraw();
        earlyStart = null;
    }

    private void stopReportingToItself() {
        own = null;
        Batch.ofProgram = null;
        numbers = null;
        objects = null;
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
        nextLook = isTooFine || isForAWhile ? round : NEVER;
        aloneUntil = System.nanoTime() + patience;
        reportsLeft = 0;
        close(this);
    }
}
