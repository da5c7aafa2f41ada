package pcf.runtime;

import java.math.BigInteger;

/**
 * Unbounded integers. For compiled code only.
 *
 * <p>A number is a {@code Long} whenever it fits one, and otherwise a {@code BigInteger}. Each method tries
 * the first case in a few instructions, so that the JIT inlines it and can leave the boxes out.
 */
public final class Big {
    private Big() {}

    public static Object add(Object left, Object right) {
        if (left instanceof Long && right instanceof Long) {
            long a = (Long) left;
            long b = (Long) right;
            long sum = a + b;
            if (((a ^ sum) & (b ^ sum)) >= 0) {
                return sum;
            }
        }
        return narrow(widen(left).add(widen(right)));
    }

    public static Object subtract(Object left, Object right) {
        if (left instanceof Long && right instanceof Long) {
            long a = (Long) left;
            long b = (Long) right;
            long difference = a - b;
            if (((a ^ b) & (a ^ difference)) >= 0) {
                return difference;
            }
        }
        return narrow(widen(left).subtract(widen(right)));
    }

    /** Subtraction that stops at 0. */
    public static Object monus(Object left, Object right) {
        return less(left, right) ? (Object) 0L : subtract(left, right);
    }

    public static Object multiply(Object left, Object right) {
        if (left instanceof Long && right instanceof Long) {
            long a = (Long) left;
            long b = (Long) right;
            // The magnitudes have at most 63 bits between them.
            if (Long.numberOfLeadingZeros(Math.abs(a)) + Long.numberOfLeadingZeros(Math.abs(b)) > Long.SIZE) {
                return a * b;
            }
        }
        return narrow(widen(left).multiply(widen(right)));
    }

    public static Object divide(Object left, Object right, String file, int line) {
        checkDivisor(right, file, line);
        if (left instanceof Long && right instanceof Long && (Long) left != Long.MIN_VALUE) {
            return (Long) left / (Long) right;
        }
        return narrow(widen(left).divide(widen(right)));
    }

    public static Object remainder(Object left, Object right, String file, int line) {
        checkDivisor(right, file, line);
        if (left instanceof Long && right instanceof Long) {
            return (Long) left % (Long) right;
        }
        return narrow(widen(left).remainder(widen(right)));
    }

    public static boolean equal(Object left, Object right) {
        return left instanceof Long ? right instanceof Long && (long) (Long) left == (Long) right : left.equals(right);
    }

    public static boolean less(Object left, Object right) {
        return left instanceof Long && right instanceof Long ? (Long) left < (Long) right : compare(left, right) < 0;
    }

    public static boolean lessOrEqual(Object left, Object right) {
        return !less(right, left);
    }

    public static long compare(Object left, Object right) {
        if (left instanceof Long) {
            return right instanceof Long ? Long.compare((Long) left, (Long) right) : -((BigInteger) right).signum();
        }
        return right instanceof Long ? ((BigInteger) left).signum() : ((BigInteger) left).compareTo((BigInteger) right);
    }

    public static boolean isNegative(Object number) {
        return clamp(number) < 0;
    }

    public static long hash(Object number) {
        return number instanceof Long ? (Long) number : number.hashCode();
    }

    /** The nearest {@code long}. */
    public static long clamp(Object number) {
        if (number instanceof Long) {
            return (Long) number;
        }
        return ((BigInteger) number).signum() < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
    }

    public static String show(Object number) {
        return number.toString();
    }

    public static void append(StringBuilder builder, Object number) {
        builder.append(number);
    }

    public static Object parse(String text) {
        return Text.isInteger(text) ? narrow(new BigInteger(text)) : (Object) 0L;
    }

    public static BigInteger widen(Object number) {
        return number instanceof Long ? BigInteger.valueOf((Long) number) : (BigInteger) number;
    }

    public static Object narrow(BigInteger number) {
        return number.bitLength() < Long.SIZE ? (Object) number.longValue() : number;
    }

    private static void checkDivisor(Object divisor, String file, int line) {
        if (divisor instanceof Long && (Long) divisor == 0) {
            throw Failure.at("division by zero", file, line);
        }
    }
}
