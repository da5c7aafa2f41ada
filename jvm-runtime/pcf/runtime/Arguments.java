package pcf.runtime;

/** A program's command line. For compiled code only. */
public final class Arguments {
    private final String[] words;

    public Arguments(String[] words) {
        this.words = words;
    }

    public static long count(Arguments arguments) {
        return arguments.words.length;
    }

    public static void expect(Arguments arguments, long wanted) {
        if (count(arguments) != wanted) {
            String amount = wanted == 0 ? "no arguments" : wanted == 1 ? "1 argument" : wanted + " arguments";
            refuse("expected " + amount + ", but got " + count(arguments));
        }
    }

    public static String get(Arguments arguments, long index) {
        return arguments.words[(int) index];
    }

    public static String getDigits(Arguments arguments, long index, boolean natural) {
        String word = get(arguments, index);
        require(Text.isInteger(word), index, natural ? "a natural number" : "an integer", word);
        boolean negative = word.startsWith("-") && !word.replace("0", "").equals("-");
        require(!(natural && negative), index, "a natural number", word);
        return word;
    }

    public static long getLong(Arguments arguments, long index) {
        String word = getDigits(arguments, index, false);
        require(Text.isLong(word), index, "a 64-bit integer", word);
        return Long.parseLong(word);
    }

    public static boolean getBoolean(Arguments arguments, long index) {
        String word = get(arguments, index);
        require(isBoolean(word), index, "true or false", word);
        return word.equals("true");
    }

    public static boolean isBoolean(String word) {
        return word.equals("true") || word.equals("false");
    }

    public static void refuse(String message) {
        throw Failure.usage(message);
    }

    private static void require(boolean right, long index, String wanted, String word) {
        if (!right) {
            refuse("argument " + (index + 1) + " must be " + wanted + ", not " + Text.quote(word));
        }
    }
}
