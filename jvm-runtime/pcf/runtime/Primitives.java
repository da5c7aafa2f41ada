package pcf.runtime;

/** Operations on numbers and booleans that take more than one instruction. */
public final class Primitives {
    private Primitives() {}

    public static long divide(long left, long right, String file, int line) {
        if (right <= 0 && (right == 0 || right == -1 && left == Long.MIN_VALUE)) {
            throw undivided(right, file, line);
        }
        return left / right;
    }

    /** What a switch instruction can test: a number too large for it becomes one that no case has. */
    public static int key(long number) {
        return number == (int) number ? (int) number : Integer.MIN_VALUE;
    }

    /** A place that was never set, and will not be read, gives 0. */
    public static long toLong(Object value) {
        return value instanceof Long ? (Long) value : 0;
    }

    public static boolean toBoolean(Object value) {
        return value instanceof Boolean && (Boolean) value;
    }

    private static RuntimeException undivided(long divisor, String file, int line) {
        return divisor == 0 ? Failure.divisionByZero(file, line) : Failure.overflow(file, line);
    }
}
