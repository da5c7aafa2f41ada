package pcf.runtime;

/** Building and comparing strings. For compiled code only. */
public final class Strings {
    private Strings() {}

    public static String concatenate(String first, String second, String third) {
        return first + second + third;
    }

    public static String concatenate(String first, String second, String third, String fourth) {
        return first + second + third + fourth;
    }

    public static boolean equal(String left, String right) {
        return left.equals(right);
    }

    public static long hash(String text) {
        return text.hashCode();
    }

    public static long parseLong(String text) {
        return Text.isLong(text) ? Long.parseLong(text) : 0;
    }

    public static StringBuilder newBuilder() {
        return new StringBuilder();
    }

    /** Copying an array costs more than one character does. */
    public static void append(StringBuilder builder, String text) {
        if (text.length() == 1) {
            builder.append(text.charAt(0));
        } else if (!text.isEmpty()) {
            builder.append(text);
        }
    }

    public static void append(StringBuilder builder, long number) {
        builder.append(number);
    }

    public static void append(StringBuilder builder, boolean value) {
        builder.append(value);
    }

    public static String finish(StringBuilder builder) {
        return builder.toString();
    }
}
