final class Derivatives {
    sealed interface Regex {}
    enum Constant implements Regex { NEVER, EMPTY }
    record Letter(long letter) implements Regex {}
    record Then(Regex r, Regex s) implements Regex {}
    record Or(Regex r, Regex s) implements Regex {}
    record Star(Regex r) implements Regex {}

    /** Written out because a record's own equals is slow to link. */
    static boolean same(Regex a, Regex b) {
        if (a == b) return true;
        if (a instanceof Then x) return b instanceof Then y && same(x.r, y.r) && same(x.s, y.s);
        if (a instanceof Or x) return b instanceof Or y && same(x.r, y.r) && same(x.s, y.s);
        if (a instanceof Star x) return b instanceof Star y && same(x.r, y.r);
        return a instanceof Letter x && b instanceof Letter y && x.letter == y.letter;
    }

    static Regex andThen(Regex r, Regex s) {
        return r == Constant.NEVER ? r : r == Constant.EMPTY ? s : new Then(r, s);
    }

    static Regex orElse(Regex r, Regex s) {
        return r == Constant.NEVER ? s : s == Constant.NEVER || same(r, s) ? r : new Or(r, s);
    }

    static boolean nullable(Regex regex) {
        if (regex instanceof Then x) return nullable(x.r) && nullable(x.s);
        if (regex instanceof Or x) return nullable(x.r) || nullable(x.s);
        return regex == Constant.EMPTY || regex instanceof Star;
    }

    static Regex derive(Regex regex, long c) {
        if (regex instanceof Letter x) return c == x.letter ? Constant.EMPTY : Constant.NEVER;
        if (regex instanceof Then x) {
            Regex first = andThen(derive(x.r, c), x.s);
            return nullable(x.r) ? orElse(first, derive(x.s, c)) : first;
        }
        if (regex instanceof Or x) return orElse(derive(x.r, c), derive(x.s, c));
        if (regex instanceof Star x) return andThen(derive(x.r, c), regex);
        return Constant.NEVER;
    }

    static List<Long> word(long seed, int size) {
        return size == 0 ? null : new List<>(seed % 3, word(seed * 48271 % 2147483647, size - 1));
    }

    static long run(long n) {
        Regex a = new Letter(0), b = new Letter(1), c = new Letter(2), dot = new Or(a, new Or(b, c));
        Regex ending = new Then(b, new Star(new Or(a, new Then(b, c))));
        Regex pattern = new Then(new Star(dot), new Then(a, new Then(dot, ending)));
        return List.length(
            List.filter(seed -> nullable(List.fold(Derivatives::derive, pattern, word(seed, 40))), List.range(1, n)));
    }
}
