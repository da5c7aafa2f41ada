final class Wildcards {
    static List<Character> chars(String text) {
        List<Character> result = null;
        for (int i = text.length() - 1; i >= 0; i--) result = new List<>(text.charAt(i), result);
        return result;
    }

    static boolean matches(List<Character> pattern, List<Character> name) {
        while (pattern != null) {
            char p = pattern.head;
            if (p == '*') {
                if (matches(pattern.tail, name)) return true;
                if (name == null) return false;
            } else {
                if (name == null || p != '?' && p != name.head) return false;
                pattern = pattern.tail;
            }
            name = name.tail;
        }
        return name == null;
    }

    static String fileName(long k) {
        String folder = k % 3 == 0 ? "src" : "docs";
        String suffix = k % 5 == 0 ? ".txt" : k % 5 == 1 ? ".c" : ".md";
        return folder + "/part" + k % 37 + "/file" + k * 7919 % 1000003 + suffix;
    }

    static long run(long n) {
        List.Builder<List<Character>> builder = new List.Builder<>();
        for (String text : new String[] {"*.txt", "src/*/*7*.c", "*1*2*3*", "*/part?/*", "doc*5?.*", "*/*/*0.??"}) {
            builder.add(chars(text));
        }
        List<List<Character>> patterns = builder.before(null);
        long total = 0;
        for (long k = 1; k <= n; k++) {
            List<Character> name = chars(fileName(k));
            total += List.fold((bits, pattern) -> 2 * bits + (matches(pattern, name) ? 1 : 0), 0L, patterns);
        }
        return total;
    }
}
