package pcf.runtime;

import java.util.BitSet;

/**
 * One thread's way into a region, which is a function that can keep its data in the {@link Arena}. For compiled
 * programs only.
 *
 * <p>A call that throws for want of cells is made again with more. After any other exception, or once the calls have
 * proved too short to repay their copying, the region is closed for good and its calls use the heap.
 */
public final class Gate {
    private static final boolean[] IS_CLOSED = new boolean[Arena.REGIONS];
    /** A call must last about four times as long as it takes to begin it, and to copy its nodes. */
    private static final long NANOSECONDS_PER_CALL = 100;
    private static final long NANOSECONDS_PER_IMPORT = 20;
    private static final long NANOSECONDS_PER_EXPORT = 80;
    /** How far the latest calls may be ahead of that, or behind. */
    private static final long MARGIN_NANOSECONDS = 500_000;
    private static final long SHORT_CALL_NANOSECONDS = 5_000;
    private static final long LONG_CALL_NANOSECONDS = 50_000_000;
    private static final int SHORT_CALLS_UNTIMED = 60;
    private static final int FREE_REPEATS = 8;

    private final Arena arena;
    private final int region;
    private final BitSet exported = new BitSet();
    private boolean hasFailed;
    private int untimed;
    private long began;
    /** How long this call must last. */
    private long due;
    private long credit;
    /** The cells before this hold copies of the arguments. */
    private int firstOwn;
    /** How many more nodes of this result may be second copies. */
    private int repeatsLeft;

    private Gate(Arena arena, int region) {
        this.arena = arena;
        this.region = region;
    }

    public static boolean isOpen(long region) {
        return !IS_CLOSED[(int) region];
    }

    public static Gate to(long region) {
        Arena arena = Arena.current();
        int index = (int) region;
        if (arena.gates[index] == null) arena.gates[index] = new Gate(arena, index);
        return arena.gates[index];
    }

    public static long[] begin(Gate gate) {
        if (gate.untimed == 0) gate.began = System.nanoTime();
        gate.hasFailed = false;
        gate.due = NANOSECONDS_PER_CALL;
        gate.arena.entered = gate.region;
        return gate.arena.cells();
    }

    public static void noteImport() {
        entered().due += NANOSECONDS_PER_IMPORT;
    }

    public static void endImports(Gate gate) {
        gate.firstOwn = (int) gate.arena.cells()[0];
        if (gate.untimed == 0) gate.began = System.nanoTime();
    }

    public static void beginExport() {
        Gate gate = entered();
        gate.exported.clear();
        gate.repeatsLeft = FREE_REPEATS;
    }

    /** A copy shares nothing, and yet a result must not take much more memory than it would have. */
    public static void noteExport(long node) {
        Gate gate = entered();
        int index = (int) node;
        gate.repeatsLeft += index < gate.firstOwn || gate.exported.get(index) ? -1 : 1;
        if (gate.repeatsLeft < 0) throw new IllegalStateException("the result is shared");
        gate.exported.set(index);
        gate.due += NANOSECONDS_PER_EXPORT;
    }

    public static void abandon(Gate gate) {
        gate.hasFailed = true;
    }

    /** Asked after a failure. A call that has lasted long goes to the heap, and the next gets all the cells it may. */
    public static boolean triesAgain(Gate gate) {
        boolean wasLong = gate.untimed == 0 && System.nanoTime() - gate.began > LONG_CALL_NANOSECONDS;
        if (!gate.arena.grow(wasLong)) IS_CLOSED[gate.region] = true;
        return !wasLong;
    }

    /** Says whether the call gave a result. */
    public static boolean end(Gate gate) {
        if (gate.hasFailed) return false;
        if (gate.untimed-- == 0) gate.review();
        return true;
    }

    private static Gate entered() {
        Arena arena = Arena.current();
        return arena.gates[arena.entered];
    }

    private void review() {
        long time = System.nanoTime() - began;
        untimed = time < SHORT_CALL_NANOSECONDS ? SHORT_CALLS_UNTIMED : 0;
        credit = Math.min(MARGIN_NANOSECONDS, credit + time - due);
        if (credit < -MARGIN_NANOSECONDS) IS_CLOSED[region] = true;
    }
}
