package pcf.runtime;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Java's own objects, which a generic export may be given. For compiled code only. */
public final class Host {
    private Host() {}

    public static boolean equal(Object left, Object right) {
        return left.equals(right);
    }

    /** Lists, options and data are ordered as in PCF, and other objects by {@link Comparable}. */
    @SuppressWarnings("unchecked")
    public static long compare(Object left, Object right) {
        if (left instanceof Comparable) {
            return Integer.signum(((Comparable<Object>) left).compareTo(right));
        }
        if (left instanceof Data && right instanceof Data) {
            return ((Data) left).compare((Data) right);
        }
        Iterator<?> lefts = parts(left);
        Iterator<?> rights = parts(right);
        while (lefts.hasNext() && rights.hasNext()) {
            long order = compare(lefts.next(), rights.next());
            if (order != 0) {
                return order;
            }
        }
        return Boolean.compare(lefts.hasNext(), rights.hasNext());
    }

    public static long hash(Object value) {
        return value.hashCode();
    }

    public static void append(StringBuilder builder, Object value) {
        builder.append(value);
    }

    private static Iterator<?> parts(Object value) {
        if (value instanceof Optional) {
            return ((Optional<?>) value).map(Collections::singleton).orElse(Collections.emptySet()).iterator();
        }
        if (value instanceof List) {
            return ((List<?>) value).iterator();
        }
        throw Failure.of("cannot compare objects of " + value.getClass());
    }
}
