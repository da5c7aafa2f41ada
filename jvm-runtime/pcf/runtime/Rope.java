package pcf.runtime;

import java.util.ArrayDeque;

/** A long string that is still in pieces. Each piece is a {@code String} or a rope. For compiled code only. */
public final class Rope {
    /** Shorter text is copied at once, so a rope takes little more memory than its text. */
    private static final int SHORT = 256;

    private Object left;
    /** Null once the whole text is in {@link #left}. */
    private Object right;
    private final int length;

    private Rope(Object left, Object right) {
        this.left = left;
        this.right = right;
        length = length(left) + length(right);
        if (length < 0) throw new OutOfMemoryError();
    }

    public static Object join(Object left, Object right) {
        if (areShort(left, right)) return ((String) left).concat((String) right);
        if (left instanceof Rope && areShort(((Rope) left).right, right)) {
            return new Rope(((Rope) left).left, join(((Rope) left).right, right));
        }
        if (right instanceof Rope && ((Rope) right).right != null && areShort(left, ((Rope) right).left)) {
            return new Rope(join(left, ((Rope) right).left), ((Rope) right).right);
        }
        return new Rope(left, right);
    }

    public static Object join(Object first, Object second, Object third) {
        if (areShort(first, second) && areShort(second, third)) return (String) first + (String) second + (String) third;
        return join(join(first, second), third);
    }

    public static Object join(Object first, Object second, Object third, Object fourth) {
        if (areShort(first, second) && areShort(third, fourth)) {
            return (String) first + (String) second + (String) third + (String) fourth;
        }
        return join(join(first, second), join(third, fourth));
    }

    public static String text(Object pieces) {
        return pieces instanceof String ? (String) pieces : ((Rope) pieces).flatten();
    }

    private String flatten() {
        if (right instanceof String && (left instanceof String || ((Rope) left).right == null)) {
            left = text(left).concat((String) right);
            right = null;
        } else if (right != null) {
            StringBuilder text = new StringBuilder(length);
            ArrayDeque<Object> pending = new ArrayDeque<>();
            for (Object piece = this; piece != null; piece = pending.poll()) {
                for (; piece instanceof Rope; piece = ((Rope) piece).left) {
                    if (((Rope) piece).right != null) pending.push(((Rope) piece).right);
                }
                text.append((String) piece);
            }
            left = text.toString();
            right = null;
        }
        return (String) left;
    }

    private static boolean areShort(Object left, Object right) {
        return left instanceof String && right instanceof String
                && ((String) left).length() < SHORT - ((String) right).length();
    }

    private static int length(Object pieces) {
        return pieces instanceof String ? ((String) pieces).length() : ((Rope) pieces).length;
    }
}
