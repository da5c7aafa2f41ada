package pcf.runtime;

/** Sends a scout to the later rounds of a loop that is still in one long round, and so cannot send any itself. */
final class EarlyStart implements Runnable {
    private final long round;
    private final long notBefore;
    private Promise work;
    private Schedule schedule;

    /** The work starts at the round that the loop has just begun. */
    EarlyStart(Promise work, long round, long notBefore) {
        this.work = work;
        this.round = round;
        this.notBefore = notBefore;
    }

    /** The launching thread calls this now and then. */
    @Override
    public synchronized void run() {
        if (work == null || System.nanoTime() - notBefore < 0) return;
        try {
            if (Schedule.scoutCount() > 0) schedule = new Schedule(round + 1);
            if (schedule != null) schedule.add(work, round);
        } catch (OutOfMemoryError full) {
            // The loop will find that out for itself.
        }
        work = null;
    }

    /** For the end of the round. Gives the schedule, if a scout was sent. */
    synchronized Schedule withdraw() {
        work = null;
        return schedule;
    }
}
