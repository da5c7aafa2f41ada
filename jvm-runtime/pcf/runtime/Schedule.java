package pcf.runtime;

/** Shares out a loop's rounds among its scouts, and keeps their results in order. */
final class Schedule {
    /** A batch wakes the loop when it is complete; this is for one that takes long. */
    private static final int POLL_MILLISECONDS = 20;
    private static final int BATCHES_AHEAD_PER_SCOUT = 8;

    private final int mostBatches;
    /** The one that the loop is reading. */
    private Batch first = new Batch(0);
    private Batch last = first;
    private int batches;
    private long unclaimed;
    private int scouts;
    private boolean handsOut = true;
    private boolean isStopped;
    private boolean lacksMemory;

    private Schedule(int scouts) {
        mostBatches = scouts * BATCHES_AHEAD_PER_SCOUT;
        first.isComplete = true;
    }

    static Schedule start(Promise work, int count) {
        Schedule schedule = new Schedule(count);
        synchronized (schedule) {
            try {
                for (; schedule.scouts < count; schedule.scouts++) new Scout(schedule, work).start();
            } catch (OutOfMemoryError noRoomForThread) {
                // Those that started are enough, and so is none.
            }
        }
        return schedule;
    }

    /** The first batch with a result that the loop has not taken, or null if none will come. */
    synchronized Batch awaitResult(int taken) {
        while (first.count.get() == taken) {
            if (first.isComplete && first.next != null && !first.isLast) {
                first = first.next;
                batches--;
                taken = 0;
                notifyAll();
            } else if (first.isLast || scouts == 0) {
                return null;
            } else {
                pause(POLL_MILLISECONDS);
            }
        }
        return first;
    }

    /** If memory ran out, the loop must have all of it back before it tries for itself. */
    synchronized void stop() {
        handsOut = false;
        isStopped = true;
        first = last = null;
        notifyAll();
        while (lacksMemory && scouts > 0) pause(0);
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
        if (isStopped) return false;
        link(full, batch);
        complete(full, true);
        while (!isStopped && first != batch && isFarAhead()) pause(0);
        return !isStopped;
    }

    synchronized void complete(Batch batch, boolean isWorthMore) {
        batch.isComplete = true;
        handsOut &= isWorthMore;
        notifyAll();
    }

    /** The batch is the scout's unfinished one, if any, and the cause is null if it saw the loop's end. */
    synchronized void retire(Batch batch, Throwable cause) {
        scouts--;
        lacksMemory |= cause instanceof OutOfMemoryError;
        handsOut = false;
        if (batch != null) {
            batch.isLast = cause != null;
            batch.isComplete = true;
        }
        notifyAll();
    }

    private void link(Batch before, Batch batch) {
        batch.next = before.next;
        before.next = batch;
        if (last == before) last = batch;
        batches++;
    }

    /** Results can be large, so they must not pile up in a heap that is filling. */
    private boolean isFarAhead() {
        Runtime runtime = Runtime.getRuntime();
        return batches >= mostBatches
                || batches >= scouts && runtime.totalMemory() - runtime.freeMemory() > runtime.maxMemory() / 2;
    }

    private void pause(int milliseconds) {
        try {
            wait(milliseconds);
        } catch (InterruptedException nobodyInterrupts) {
            throw new IllegalStateException(nobodyInterrupts);
        }
    }
}
