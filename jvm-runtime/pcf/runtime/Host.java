package pcf.runtime;

/** Java's own objects, which a generic export may be given. For compiled code only. */
public final class Host {
    private Host() {}

    public static boolean equal(Object left, Object right) {
        return left.equals(right);
    }

    @SuppressWarnings("unchecked")
    public static long compare(Object left, Object right) {
        return Integer.signum(((Comparable<Object>) left).compareTo(right));
    }

    public static long hash(Object value) {
        return value.hashCode();
    }

    public static void append(StringBuilder builder, Object value) {
        builder.append(value);
    }
}
