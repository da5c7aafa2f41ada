package pcf.runtime;

/**
 * Shares out a loop's rounds among its scouts, and keeps their reports in order.
 *
 * <p>A scout claims the next few rounds by adding a {@link Batch} to the end of a list, and the loop reads the list
 * from the front. Once any scout has ended, no more rounds are handed out. The loop then reads on until it meets a
 * round that is unfinished, or the end of the list, and does the rest itself.
 */
final class Schedule {
    private static final int BATCHES_AHEAD_PER_SCOUT = 8;
    private static final int MOST_SCOUTS = 8;

    /** The one that the loop is reading, or null once it wants no more. */
    private Batch first = new Batch();
    private Batch last = first;
    /** Those that have been read, whose arrays are still in the cache. */
    private Batch spare;
    private int batches;
    private long unclaimed;
    private int scouts;
    private boolean handsOut = true;
    private boolean isTooFine;

    Schedule(long firstRound) {
        unclaimed = firstRound;
    }

    static int scoutCount() {
        int cores = Math.min(Runtime.getRuntime().availableProcessors(), MOST_SCOUTS);
        int count = Integer.getInteger("pcf.threads", cores);
        return count > 1 && Lookout.allowsScouts() ? count : 0;
    }

    /** The work starts at the given round, which must not be after the first that is unclaimed. */
    synchronized void add(Promise work, long round) {
        try {
            if (!handsOut) return;
            if (scouts == 0) new Lookout(this).start();
            new Scout(this, work, round).start();
            scouts++;
        } catch (OutOfMemoryError noRoomForThread) {
            // Those that have started are enough, and so is none.
        }
    }

    synchronized boolean isTooFine() {
        return isTooFine;
    }

    /** Whether it may still take up memory. */
    synchronized boolean isActive() {
        return scouts > 0 || first != null;
    }

    /** The next batch, or null if it will not come or has not come by the deadline, in nanoseconds. */
    synchronized Batch await(long deadline) {
        while (first != null && first.rounds == first.claimed) {
            if (first.next != null && first.next.isClosed) {
                Batch read = first;
                first = read.next;
                read.next = spare;
                spare = read;
                if (isFarAhead()) notifyAll();
                batches -= first.weight();
                return first;
            }
            long left = deadline - System.nanoTime();
            if (left < 0 || scouts == 0 || first.next == null && !handsOut) return null;
            pause(1 + left / 1_000_000);
        }
        return null;
    }

    /** Drops the reports that have not been read. */
    synchronized void stop() {
        for (Batch batch = first; batch != null; batch = first) {
            first = batch.next;
            batch.next = null;
        }
        last = null;
        spare = null;
        handsOut = false;
        notifyAll();
    }

    /** A batch for the next rounds, or null if the scout is to end. */
    synchronized Batch claim(long rounds) {
        while (handsOut && isFarAhead()) pause(0);
        if (!handsOut) return null;
        Batch batch = spare == null ? new Batch() : spare;
        spare = batch.next;
        batch.clear();
        batch.next = null;
        batch.isClosed = false;
        batch.from = unclaimed;
        batch.claimed = rounds;
        unclaimed += rounds;
        last.next = batch;
        last = batch;
        batches++;
        return batch;
    }

    synchronized void close(Batch batch, boolean wasTooFine) {
        batch.isClosed = true;
        batches += batch.weight() - 1;
        isTooFine |= wasTooFine;
        handsOut &= !wasTooFine;
        notifyAll();
    }

    /** The batch is the one that the scout was filling, if any. */
    synchronized void retire(Batch batch) {
        if (batch != null) batch.isClosed = true;
        scouts--;
        handsOut = false;
        notifyAll();
    }

    private boolean isFarAhead() {
        return batches >= scouts * BATCHES_AHEAD_PER_SCOUT;
    }

    private void pause(long milliseconds) {
        try {
            wait(milliseconds);
        } catch (InterruptedException nobodyInterrupts) {
            throw new IllegalStateException(nobodyInterrupts);
        }
    }
}
