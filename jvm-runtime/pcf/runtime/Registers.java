package pcf.runtime;

/** Where a function of a program with scouts leaves its further results. Each thread has its own. */
public final class Registers {
    /** Keeps the registers of two threads out of one cache line. */
    private static final int PADDING = 16;
    /** The most fields of an object that is returned unbuilt: {@code PASSED_WIDTH} in the compiler. */
    private static final int COUNT = 8;
    private static final long[] OF_PROGRAM = create();

    private Registers() {}

    public static long getLong(int index) {
        return current()[PADDING + index];
    }

    public static boolean getBoolean(int index) {
        return getLong(index) != 0;
    }

    public static void set(long value, int index) {
        current()[PADDING + index] = value;
    }

    public static void set(boolean value, int index) {
        set(value ? 1 : 0, index);
    }

    static long[] create() {
        return new long[PADDING + COUNT + PADDING];
    }

    private static long[] current() {
        return Scout.isCurrent() ? Scout.current().registers : OF_PROGRAM;
    }
}
