final class Suffixes {
    record Rule(List<Character> old, List<Character> replacement) {
        Rule(String old, String replacement) {
            this(backwards(old), backwards(replacement));
        }
    }

    record Stripped(List<Character> rest) {}

    static final List<Rule> RULES = List.map(rule -> new Rule(rule[0], rule[1]), listOf(new String[][] {
        {"ational", "ate"}, {"ization", "ize"}, {"fulness", "ful"}, {"ies", "y"}, {"ing", ""},
        {"ed", ""}, {"ly", ""}, {"ful", ""}, {"ize", ""},
    }));
    static final List<String> ROOTS = listOf(new String[] {"relat", "organ", "hope", "carr", "sing", "nation", "real"});
    static final List<String> ENDINGS =
        listOf(new String[] {"", "ational", "ization", "fulness", "ies", "ing", "ed", "ly", "ful", "ize", "er"});

    static <A> List<A> listOf(A[] items) {
        List.Builder<A> out = new List.Builder<>();
        for (A item : items) out.add(item);
        return out.before(null);
    }

    static List<Character> backwards(String word) {
        List<Character> letters = null;
        for (int i = 0; i < word.length(); i++) letters = new List<>(word.charAt(i), letters);
        return letters;
    }

    static String pick(long k, List<String> words) {
        return List.drop(k % List.length(words), words).head;
    }

    /** Null if the word does not end so. */
    static Stripped strip(List<Character> suffix, List<Character> word) {
        for (; suffix != null; suffix = suffix.tail, word = word.tail) {
            if (word == null || !suffix.head.equals(word.head)) return null;
        }
        return new Stripped(word);
    }

    static List<Character> stem(List<Character> word) {
        List<Rule> untried = RULES;
        while (untried != null) {
            Stripped stripped = strip(untried.head.old, word);
            if (stripped != null && List.length(stripped.rest) >= 3) {
                word = List.append(untried.head.replacement, stripped.rest);
                untried = RULES;
            } else {
                untried = untried.tail;
            }
        }
        return word;
    }

    static long run(long n) {
        long check = 0;
        for (long k = 1; k <= n; k++) {
            String word = pick(k, ROOTS) + pick(k / 7, ENDINGS) + pick(k / 77, ENDINGS);
            for (List<Character> cs = stem(backwards(word)); cs != null; cs = cs.tail) check = (check * 31 + cs.head) % 1000000007;
        }
        return check;
    }
}
