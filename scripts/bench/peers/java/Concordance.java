import java.util.StringJoiner;

final class Concordance {
    record Trie(List<Long> lines, Branch branches) {}
    record Branch(char letter, Trie child, Branch others) {}
    record Entry(String word, List<Long> lines) {}

    static final Trie EMPTY = new Trie(null, null);

    static Trie insert(String word, int at, long line, Trie trie) {
        if (at == word.length()) return new Trie(new List<>(line, trie.lines), trie.branches);
        return new Trie(trie.lines, descend(word, at, line, trie.branches));
    }

    static Branch descend(String word, int at, long line, Branch b) {
        char c = word.charAt(at);
        if (b == null || b.letter > c) return new Branch(c, insert(word, at + 1, line, EMPTY), b);
        if (b.letter == c) return new Branch(c, insert(word, at + 1, line, b.child), b.others);
        return new Branch(b.letter, b.child, descend(word, at, line, b.others));
    }

    static List<Entry> entries(String prefix, Trie trie, List<Entry> found) {
        if (trie.lines != null) found = new List<>(new Entry(prefix, List.reverse(trie.lines)), found);
        for (Branch b = trie.branches; b != null; b = b.others) found = entries(prefix + b.letter, b.child, found);
        return found;
    }

    static List<Entry> index(String text) {
        Trie trie = EMPTY;
        long number = 1;
        for (String line : text.split("\n")) {
            for (String word : line.split(" ")) trie = insert(word, 0, number, trie);
            number++;
        }
        return List.reverse(entries("", trie, null));
    }

    static String syllable(long r) {
        return "" + (char) (98 + r % 7 * 3) + (char) (97 + r / 7 % 3 * 4);
    }

    static String word(long r) {
        return r % 5 < 2 ? syllable(r / 5) : syllable(r / 5) + word(r / 105);
    }

    static String page(long k) {
        StringJoiner page = new StringJoiner("\n");
        for (long i = 1; i <= 300; i++) {
            StringJoiner line = new StringJoiner(" ");
            for (long j = 1; j <= 12; j++) line.add(word((k * 7919 + i * 12 + j) * 1103515245 % 2147483647));
            page.add(line.toString());
        }
        return page.toString();
    }

    static long run(long n) {
        long total = 0;
        for (long k = 1; k <= n; k++) {
            for (List<Entry> es = index(page(k)); es != null; es = es.tail) {
                total += es.head.word.length();
                for (List<Long> xs = es.head.lines; xs != null; xs = xs.tail) total = (total * 31 + xs.head) % 1000000007;
            }
        }
        return total;
    }
}
