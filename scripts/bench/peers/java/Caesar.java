final class Caesar {
    static final String[] WORDS =
        "the rain had not stopped since morning and every street in town was quiet except for a lone baker".split(" ");
    static final List<Long> ENGLISH =
        listOf(82, 15, 28, 43, 127, 22, 20, 61, 70, 2, 8, 40, 24, 67, 75, 19, 1, 60, 63, 91, 28, 10, 24, 2, 20, 1);

    static List<Long> listOf(long... values) {
        List.Builder<Long> result = new List.Builder<>();
        for (long value : values) result.add(value);
        return result.before(null);
    }

    static String choose(long count, long seed) {
        StringBuilder text = new StringBuilder();
        for (long i = 0; i < count; i++, seed = seed * 48271 % 2147483647) {
            if (i > 0) text.append(' ');
            text.append(WORDS[(int) (seed % WORDS.length)]);
        }
        return text.toString();
    }

    static char shift(long key, char c) {
        return c == ' ' ? c : (char) ('a' + (c - 'a' + key) % 26);
    }

    static String encode(long key, String text) {
        StringBuilder result = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) result.append(shift(key, text.charAt(i)));
        return result.toString();
    }

    static long occurrences(long code, String text) {
        long count = 0;
        for (int i = 0; i < text.length(); i++) if (text.charAt(i) == code) count++;
        return count;
    }

    static long dot(List<Long> xs, List<Long> ys) {
        long total = 0;
        for (; xs != null && ys != null; xs = xs.tail, ys = ys.tail) total += xs.head * ys.head;
        return total;
    }

    static <A> List<A> rotate(long k, List<A> xs) {
        return List.append(List.drop(k, xs), List.take(k, xs));
    }

    static String crack(String text) {
        List<Long> seen = List.map(code -> occurrences(code, text), List.range('a', 'z'));
        long best = 0, bestScore = -1;
        for (long key = 0; key < 26; key++) {
            long score = dot(rotate(key, seen), ENGLISH);
            if (score > bestScore) {
                best = key;
                bestScore = score;
            }
        }
        return encode(26 - best, text);
    }

    static long run(long n) {
        long total = 0;
        for (long seed = 1; seed <= n; seed++) {
            String message = choose(5 + seed % 20, seed);
            if (crack(encode(seed % 26, message)).equals(message)) total += seed;
        }
        return total;
    }
}
