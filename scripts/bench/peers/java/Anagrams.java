final class Anagrams {
    /** Null is the empty index. */
    record Index(Index left, String key, List<String> words, Index right) {}

    static Index add(String key, String word, Index t) {
        if (t == null) return new Index(null, key, new List<>(word, null), null);
        int order = key.compareTo(t.key);
        if (order < 0) return new Index(add(key, word, t.left), t.key, t.words, t.right);
        if (order > 0) return new Index(t.left, t.key, t.words, add(key, word, t.right));
        return new Index(t.left, t.key, new List<>(word, t.words), t.right);
    }

    static List<Character> insert(char c, List<Character> letters) {
        if (letters == null || c <= letters.head) return new List<>(c, letters);
        return new List<>(letters.head, insert(c, letters.tail));
    }

    static String signature(String word) {
        List<Character> letters = null;
        for (int i = 0; i < word.length(); i++) letters = insert(word.charAt(i), letters);
        StringBuilder text = new StringBuilder();
        for (; letters != null; letters = letters.tail) text.append(letters.head.charValue());
        return text.toString();
    }

    static String spell(long x) {
        return x == 0 ? "" : spell(x / 9) + (char) ('a' + x % 9);
    }

    static long score(Index t) {
        if (t == null) return 0;
        long size = List.length(t.words);
        return score(t.left) + size * size + score(t.right);
    }

    static long run(long n) {
        long seed = 1, total = 0;
        for (long batch = 0; batch < n; batch++) {
            Index index = null;
            for (int i = 0; i < 2000; i++) {
                seed = seed * 48271 % 2147483647;
                String word = spell(seed % 500000);
                index = add(signature(word), word, index);
            }
            total += score(index);
        }
        return total;
    }
}
