final class Base64 {
    static char letter(long v) {
        return (char) (v < 26 ? v + 65 : v < 52 ? v + 71 : v < 62 ? v - 4 : v == 62 ? 43 : 47);
    }

    static long value(char c) {
        return c >= 97 ? c - 71 : c >= 65 ? c - 65 : c >= 48 ? c + 4 : c == 43 ? 62 : 63;
    }

    static List<Character> encode(List<Long> bytes) {
        List.Builder<Character> out = new List.Builder<>();
        for (; bytes != null; bytes = bytes.tail.tail.tail) {
            long w = (bytes.head * 256 + bytes.tail.head) * 256 + bytes.tail.tail.head;
            out.add(letter(w / 262144));
            out.add(letter(w / 4096 % 64));
            out.add(letter(w / 64 % 64));
            out.add(letter(w % 64));
        }
        return out.before(null);
    }

    static List<Long> decode(List<Character> letters) {
        List.Builder<Long> out = new List.Builder<>();
        while (letters != null) {
            long w = 0;
            for (int i = 0; i < 4; i++, letters = letters.tail) w = w * 64 + value(letters.head);
            out.add(w / 65536);
            out.add(w / 256 % 256);
            out.add(w % 256);
        }
        return out.before(null);
    }

    static List<Long> message(int count, long seed) {
        List.Builder<Long> out = new List.Builder<>();
        for (; count > 0; count--, seed = seed * 48271 % 2147483647) out.add(seed % 256);
        return out.before(null);
    }

    static String join(List<Character> letters) {
        StringBuilder text = new StringBuilder();
        for (; letters != null; letters = letters.tail) text.append(letters.head.charValue());
        return text.toString();
    }

    static List<Character> chars(String text) {
        List<Character> letters = null;
        for (int i = text.length() - 1; i >= 0; i--) letters = new List<>(text.charAt(i), letters);
        return letters;
    }

    static long run(long n) {
        long check = 0;
        for (long k = 1; k <= n; k++) {
            String text = join(encode(message(600, k)));
            for (List<Long> xs = decode(chars(text)); xs != null; xs = xs.tail) check = (check * 31 + xs.head) % 1000000007;
        }
        return check;
    }
}
