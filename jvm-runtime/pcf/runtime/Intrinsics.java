package pcf.runtime;

/** Operations that only optimised code needs. The JIT makes one instruction of each. */
public final class Intrinsics {
    private Intrinsics() {}

    public static long compare(long left, long right) {
        return left < right ? -1 : left == right ? 0 : 1;
    }

    public static boolean isSame(Object left, Object right) {
        return left == right;
    }

    public static long trailingZeros(long number) {
        return Long.numberOfTrailingZeros(number);
    }
}
