package pcf.runtime;

/** Operations that only optimised code needs. The JIT makes one instruction of each. */
public final class Bits {
    private Bits() {}

    public static boolean isSame(Object left, Object right) {
        return left == right;
    }

    public static long trailingZeros(long number) {
        return Long.numberOfTrailingZeros(number);
    }
}
