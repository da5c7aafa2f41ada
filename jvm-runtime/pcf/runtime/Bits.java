package pcf.runtime;

/** Bit operations for optimised code, which has no {@code int}. */
public final class Bits {
    private Bits() {}

    public static long trailingZeros(long number) {
        return Long.numberOfTrailingZeros(number);
    }
}
