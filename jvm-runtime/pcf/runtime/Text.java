package pcf.runtime;

/** Building strings, and reading numbers from them. For compiled code only. */
public final class Text {
    private Text() {}

    public static String concatenate(String left, String right) {
        return left.concat(right);
    }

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

    public static String show(long number) {
        return Long.toString(number);
    }

    public static String quote(String text) {
        StringBuilder builder = new StringBuilder();
        appendQuoted(builder, text);
        return builder.toString();
    }

    /** Whether it is ASCII digits after an optional minus sign. Java's own parsers accept more. */
    public static boolean isInteger(String text) {
        int start = text.startsWith("-") ? 1 : 0;
        for (int index = start; index < text.length(); index++) {
            if (text.charAt(index) < '0' || text.charAt(index) > '9') {
                return false;
            }
        }
        return text.length() > start;
    }

    public static boolean isLong(String text) {
        if (!isInteger(text)) {
            return false;
        }
        try {
            Long.parseLong(text);
            return true;
        } catch (NumberFormatException outOfRange) {
            return false;
        }
    }

    public static long parseLong(String text) {
        return isLong(text) ? Long.parseLong(text) : 0;
    }

    public static StringBuilder newBuilder() {
        return new StringBuilder();
    }

    public static void append(StringBuilder builder, String text) {
        builder.append(text);
    }

    public static void append(StringBuilder builder, long number) {
        builder.append(number);
    }

    public static void append(StringBuilder builder, boolean value) {
        builder.append(value);
    }

    public static void appendQuoted(StringBuilder builder, String text) {
        builder.append('"');
        for (int index = 0; index < text.length(); index++) {
            char character = text.charAt(index);
            int escape = "\n\t\r\\\"".indexOf(character);
            if (escape >= 0) {
                builder.append('\\').append("ntr\\\"".charAt(escape));
            } else {
                builder.append(character);
            }
        }
        builder.append('"');
    }

    public static String finish(StringBuilder builder) {
        return builder.toString();
    }
}
