package pcf.runtime;

/** What nearly every program needs to read its arguments and print its result. For compiled code only. */
public final class Text {
    private Text() {}

    public static String concatenate(String left, String right) {
        return left.concat(right);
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
        } catch (IllegalArgumentException outOfRange) {
            // Naming the subclass that is thrown would make the verifier load it at start-up.
            return false;
        }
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
}
