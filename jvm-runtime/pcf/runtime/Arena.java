package pcf.runtime;

/** One thread's cells for short-lived data, and its {@link Gate} to each region. */
final class Arena {
    /** {@code REGION_LIMIT} in the compiler. */
    static final int REGIONS = 64;

    private static final int GROWTH = 8;
    /** 32 MB, or less in a small heap. */
    static final int MOST_CELLS = (int) Math.min(1 << 22, Runtime.getRuntime().maxMemory() >> 9);
    private static final Arena OF_PROGRAM = new Arena();

    /** What one thread has needed, the others will. A race on it is harmless. */
    private static int size = Math.min(Integer.getInteger("pcf.cells", 500_000), MOST_CELLS);

    final Gate[] gates = new Gate[REGIONS];
    /** The region that is using the cells. */
    int entered;
    /** The first holds the first free index. */
    private long[] cells;

    static Arena current() {
        return Scout.isCurrent() ? Scout.current().arena : OF_PROGRAM;
    }

    long[] cells() {
        if (cells == null) cells = new long[size];
        return cells;
    }

    /** Lets go of the cells after a failure. True if they may have run out, and there will be more next time. */
    boolean grow(boolean toTheLimit) {
        // The first free index is recorded only after a run of cells has been taken.
        boolean grows = cells != null && cells[0] > cells.length / 2 && cells.length < MOST_CELLS;
        if (grows) size = toTheLimit ? MOST_CELLS : Math.min(Math.max(size, cells.length * GROWTH), MOST_CELLS);
        cells = null;
        return grows;
    }
}
