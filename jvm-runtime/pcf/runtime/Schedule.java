package pcf.runtime;

/**
 * Shares out a loop's rounds among its scouts, and keeps their results in order.
 *
 * <p>A scout claims the next few rounds by adding a {@link Batch} to the end of a list, and the loop reads the list
 * from the front. Once any scout has ended, no more rounds are handed out. The loop then reads on until it meets a
 * batch that was abandoned, or the end of the list, and does the rest itself.
 */
final class Schedule {
    /** A batch wakes the loop when it is complete; this is for one that takes long. */
    private static final int POLL_MILLISECONDS = 20;
    private static final int BATCHES_AHEAD_PER_SCOUT = 8;

    /** The one that the loop is reading, or null once it wants no more. */
    private Batch first = new Batch(0);
    private Batch last = first;
    private int batches;
    private long unclaimed;
    private int scouts;
    private boolean handsOut = true;
    private boolean isTooFine;

    Schedule() {
        first.state = Batch.COMPLETE;
    }

    synchronized void add(Promise work) {
        try {
            if (scouts == 0) new Lookout(this).start();
            new Scout(this, work).start();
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

    /** The first batch with a result that the loop has not taken, or null if none will come. */
    synchronized Batch awaitResult(int taken) {
        while (first != null && first.count.get() == taken) {
            if (first.state == Batch.COMPLETE && first.next != null) {
                first = first.next;
                batches--;
                taken = 0;
                notifyAll();
            } else if (first.state == Batch.ABANDONED || scouts == 0) {
                return null;
            } else {
                pause(POLL_MILLISECONDS);
            }
        }
        return first;
    }

    /** Drops the results that have not been taken. */
    synchronized void stop() {
        for (Batch batch = first; batch != null; batch = first) {
            first = batch.next;
            batch.next = null;
        }
        last = null;
        handsOut = false;
        notifyAll();
    }

    /** Gives the first of this many rounds that are now the batch's, or -1 if the scout is to end. */
    synchronized long claim(Batch batch, long rounds) {
        while (handsOut && isFarAhead()) pause(0);
        if (!handsOut) return -1;
        link(last, batch);
        unclaimed += rounds;
        return unclaimed - rounds;
    }

    /** Goes on with the rounds of a batch that is full. False if the scout is to end. */
    synchronized boolean extend(Batch full, Batch batch) {
        if (first == null) return false;
        link(full, batch);
        complete(full, false);
        while (first != null && first != batch && isFarAhead()) pause(0);
        return first != null;
    }

    synchronized void complete(Batch batch, boolean wasTooFine) {
        batch.state = Batch.COMPLETE;
        isTooFine |= wasTooFine;
        handsOut &= !wasTooFine;
        notifyAll();
    }

    /** The batch is the one that the scout was filling, if any. */
    synchronized void retire(Batch batch, boolean sawTheEnd) {
        if (batch != null) batch.state = sawTheEnd ? Batch.COMPLETE : Batch.ABANDONED;
        scouts--;
        handsOut = false;
        notifyAll();
    }

    private void link(Batch before, Batch batch) {
        batch.next = before.next;
        before.next = batch;
        if (last == before) last = batch;
        batches++;
    }

    private boolean isFarAhead() {
        return batches >= scouts * BATCHES_AHEAD_PER_SCOUT;
    }

    private void pause(int milliseconds) {
        try {
            wait(milliseconds);
        } catch (InterruptedException nobodyInterrupts) {
            throw new IllegalStateException(nobodyInterrupts);
        }
    }
}
