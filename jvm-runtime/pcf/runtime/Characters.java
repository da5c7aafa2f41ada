package pcf.runtime;

import java.util.ArrayList;

/** Strings as sequences of code points. For compiled code only. */
public final class Characters {
    /** Interned, so that comparing one with an equal literal compares two references. Races are harmless. */
    private static final String[] ASCII = new String[128];

    private Characters() {}

    /** Unlike {@link String#compareTo}, which puts surrogates before U+E000. */
    public static long compare(String left, String right) {
        int shared = Math.min(left.length(), right.length());
        for (int index = 0; index < shared; index++) {
            if (left.charAt(index) != right.charAt(index)) {
                return Integer.signum(left.codePointAt(index) - right.codePointAt(index));
            }
        }
        return Integer.signum(left.length() - right.length());
    }

    public static long ord(String text, String file, int line) {
        return text.length() == 1 ? text.charAt(0) : supplementary(text, file, line);
    }

    public static String chr(long code, String file, int line) {
        boolean surrogate = code >= Character.MIN_SURROGATE && code <= Character.MAX_SURROGATE;
        if (code < 0 || code > Character.MAX_CODE_POINT || surrogate) {
            throw Failure.at("chr needs a Unicode scalar value", file, line);
        }
        return character(code);
    }

    public static long count(String text) {
        return text.codePointCount(0, text.length());
    }

    public static long codePointAt(String text, long index) {
        return index >= 0 && index < text.length() ? text.codePointAt((int) index) : 0;
    }

    public static long indexAfter(long code, long index) {
        return index + Character.charCount((int) code);
    }

    public static String character(long code) {
        String known = code >= 0 && code < ASCII.length ? ASCII[(int) code] : null;
        return known == null ? newCharacter((int) code) : known;
    }

    /** Knuth, Morris and Pratt's search, since {@link String#indexOf} can take quadratic time. */
    public static ArrayList<String> split(String separator, String text) {
        if (separator.length() == 1) return split(separator.charAt(0), text);
        ArrayList<String> pieces = new ArrayList<>();
        int[] borders = borders(separator);
        int start = 0;
        int matched = 0;
        for (int index = 0; index < text.length() && !separator.isEmpty(); index++) {
            matched = extend(separator, borders, matched, text.charAt(index));
            if (matched == separator.length()) {
                pieces.add(text.substring(start, index + 1 - matched));
                start = index + 1;
                matched = 0;
            }
        }
        pieces.add(text.substring(start));
        return pieces;
    }

    public static long count(ArrayList<String> pieces) {
        return pieces.size();
    }

    public static String piece(ArrayList<String> pieces, long index) {
        return index >= 0 && index < pieces.size() ? pieces.get((int) index) : "";
    }

    private static ArrayList<String> split(char separator, String text) {
        ArrayList<String> pieces = new ArrayList<>();
        int start = 0;
        for (int end = text.indexOf(separator); end >= 0; start = end + 1, end = text.indexOf(separator, start)) {
            pieces.add(text.substring(start, end));
        }
        pieces.add(text.substring(start));
        return pieces;
    }

    private static String newCharacter(int code) {
        String text = Character.isValidCodePoint(code) ? new String(Character.toChars(code)) : "";
        if (code >= 0 && code < ASCII.length) {
            text = text.intern();
            ASCII[code] = text;
        }
        return text;
    }

    private static long supplementary(String text, String file, int line) {
        if (text.length() != 2 || !Character.isSurrogatePair(text.charAt(0), text.charAt(1))) {
            throw Failure.at("ord needs a string of one character", file, line);
        }
        return text.codePointAt(0);
    }

    /** For each prefix, the length of the longest shorter prefix that it ends with. */
    private static int[] borders(String separator) {
        int[] borders = new int[separator.length()];
        for (int index = 1; index < borders.length; index++) {
            borders[index] = extend(separator, borders, borders[index - 1], separator.charAt(index));
        }
        return borders;
    }

    /** How much of the separator is matched after one more character. */
    private static int extend(String separator, int[] borders, int matched, char next) {
        int length = matched;
        while (length > 0 && separator.charAt(length) != next) {
            length = borders[length - 1];
        }
        return separator.charAt(length) == next ? length + 1 : 0;
    }
}
