package pcf.runtime;

import java.util.Arrays;

/** What one scout reports of some rounds in a row. The loop reads it once it is closed. For compiled programs only. */
public final class Batch {
    /** A round that has more numbers or objects to report is left to the loop. */
    private static final int CAPACITY = 1 << 22;
    private static final int USUAL_SIZE = 1 << 17;
    /** For the rounds that the loop scouts by itself, one at a time. */
    static final Batch OF_PROGRAM = new Batch();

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
        Batch batch = Thread.currentThread() == Program.thread ? OF_PROGRAM : Scout.current().batch;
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
        if (batch.numberCount == batch.numbers.length) batch.numbers = Arrays.copyOf(batch.numbers, twice(batch.numberCount));
        batch.numbers[batch.numberCount++] = number;
    }

    public static void give(Batch batch, boolean value) {
        give(batch, value ? 1 : 0);
    }

    public static void give(Batch batch, Object parcel) {
        if (batch.objectCount == batch.objects.length) batch.objects = Arrays.copyOf(batch.objects, twice(batch.objectCount));
        batch.objects[batch.objectCount++] = parcel;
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

    private static int twice(int count) {
        if (count >= CAPACITY) throw new IllegalStateException("too much to report");
        return 2 * count;
    }
}
