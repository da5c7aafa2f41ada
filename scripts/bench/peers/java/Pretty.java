final class Pretty {
    sealed interface Doc {}
    record Text(long size, String text) implements Doc {}
    record Line() implements Doc {}
    record Cat(Doc left, Doc right) implements Doc {}
    record Nest(long more, Doc doc) implements Doc {}
    record Group(Doc doc) implements Doc {}
    record Items(long indent, boolean flat, Doc doc, Items rest) {}

    static final Doc LINE = new Line();

    static Doc text(String s) {
        return new Text(s.length(), s);
    }

    static boolean fits(long room, Items items) {
        while (room >= 0) {
            if (items == null) return true;
            long indent = items.indent;
            boolean flat = items.flat;
            Doc doc = items.doc;
            items = items.rest;
            if (doc instanceof Text t) room -= t.size;
            else if (doc instanceof Cat c) items = new Items(indent, flat, c.left, new Items(indent, flat, c.right, items));
            else if (doc instanceof Nest n) items = new Items(indent, flat, n.doc, items);
            else if (doc instanceof Group g) items = new Items(indent, flat, g.doc, items);
            else if (flat) room--;
            else return true;
        }
        return false;
    }

    static String render(long width, Doc document) {
        StringBuilder out = new StringBuilder();
        long column = 0;
        Items items = new Items(0, false, document, null);
        while (items != null) {
            long indent = items.indent;
            boolean flat = items.flat;
            Doc doc = items.doc;
            items = items.rest;
            if (doc instanceof Text t) {
                out.append(t.text);
                column += t.size;
            } else if (doc instanceof Cat c) {
                items = new Items(indent, flat, c.left, new Items(indent, flat, c.right, items));
            } else if (doc instanceof Nest n) {
                items = new Items(indent + n.more, flat, n.doc, items);
            } else if (doc instanceof Group g) {
                items = new Items(indent, flat || fits(width - column, new Items(indent, true, g.doc, items)), g.doc, items);
            } else if (flat) {
                out.append(' ');
                column++;
            } else {
                out.append('\n');
                for (long i = 0; i < indent; i++) out.append(' ');
                column = indent;
            }
        }
        return out.toString();
    }

    static Doc call(long depth, long seed) {
        long r = seed * 48271 % 2147483647;
        if (depth == 0) return text(Long.toString(r % 1000));
        Doc arguments = call(depth - 1, r);
        for (long i = 1; i <= r % 4; i++) {
            arguments = new Cat(arguments, new Cat(text(","), new Cat(LINE, call(depth - 1, r + i))));
        }
        return new Group(new Cat(text("f" + r % 100 + "("), new Cat(new Nest(2, arguments), text(")"))));
    }

    static long run(long n) {
        long total = 0;
        for (long k = 1; k <= n; k++) {
            Doc doc = call(6, k);
            for (long w = 2; w <= 12; w++) total = (total * 31 + render(10 * w, doc).split("\n").length) % 1000000007;
        }
        return total;
    }
}
