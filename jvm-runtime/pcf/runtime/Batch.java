package pcf.runtime;

import java.util.Arrays;

/** What one scout reports of some rounds in a row. The loop reads it once it is closed. For compiled programs only. */
public final class Batch {
    private static final int USUAL_SIZE = 1 << 17;

    /** For the round that the loop is scouting by itself. */
    static Batch ofProgram;

    long[] numbers = new long[8];
    Object[] objects = new Object[8];
    /** Its first round, how many it is for, and how many of them are finished. */
    long from;
    long claimed;
    long rounds;
    /** What the finished rounds have reported. */
    int finishedNumbers;
    int finishedObjects;
    private int numberCount;
    private int objectCount;

    // These are guarded by the lock of the Schedule.
    Batch next;
    boolean isClosed;

    Batch() {}

    public static Batch beginRound() {
        Batch batch = Scout.isCurrent() ? Scout.current().batch : ofProgram;
        batch.numberCount = batch.finishedNumbers;
        batch.objectCount = batch.finishedObjects;
        return batch;
    }

    public static void endRound(Batch batch) {
        batch.finishedNumbers = batch.numberCount;
        batch.finishedObjects = batch.objectCount;
        batch.rounds++;
    }

    public static void give(Batch batch, long number) {
        int count = batch.numberCount++;
        if (count == batch.numbers.length) batch.numbers = Arrays.copyOf(batch.numbers, twice(count));
        batch.numbers[count] = number;
    }

    public static void give(Batch batch, boolean value) {
        give(batch, value ? 1 : 0);
    }

    public static void give(Batch batch, Object parcel) {
        int count = batch.objectCount++;
        if (count == batch.objects.length) batch.objects = Arrays.copyOf(batch.objects, twice(count));
        batch.objects[count] = parcel;
    }

    void clear() {
        rounds = 0;
        finishedNumbers = 0;
        finishedObjects = 0;
    }

    /** As a count of batches of the usual size. */
    int weight() {
        return 1 + (finishedNumbers + finishedObjects) / USUAL_SIZE;
    }

    /** A round with more to report than an arena could hold is left to the loop. */
    private static int twice(int count) {
        if (count >= Arena.MOST_CELLS) throw new IllegalStateException("too much to report");
        return 2 * count;
    }
}
