final class Quadtrees {
    sealed interface Quad {}
    enum Plain implements Quad { WHITE, BLACK }
    record Four(Quad a, Quad b, Quad c, Quad d) implements Quad {}

    static Quad four(Quad a, Quad b, Quad c, Quad d) {
        return a instanceof Plain && a == b && a == c && a == d ? a : new Four(a, b, c, d);
    }

    static Quad box(long x0, long y0, long x1, long y1, long size) {
        if (x1 <= 0 || y1 <= 0 || x0 >= size || y0 >= size) return Plain.WHITE;
        if (x0 <= 0 && y0 <= 0 && x1 >= size && y1 >= size) return Plain.BLACK;
        long h = size / 2;
        return four(box(x0, y0, x1, y1, h), box(x0 - h, y0, x1 - h, y1, h),
            box(x0 - h, y0 - h, x1 - h, y1 - h, h), box(x0, y0 - h, x1, y1 - h, h));
    }

    static Quad invert(Quad q) {
        if (q instanceof Four f) return new Four(invert(f.a), invert(f.b), invert(f.c), invert(f.d));
        return q == Plain.WHITE ? Plain.BLACK : Plain.WHITE;
    }

    static Quad flip(Quad p, Quad q) {
        if (p instanceof Four f && q instanceof Four g) {
            return four(flip(f.a, g.a), flip(f.b, g.b), flip(f.c, g.c), flip(f.d, g.d));
        }
        if (p == Plain.WHITE) return q;
        if (q == Plain.WHITE) return p;
        return invert(p == Plain.BLACK ? q : p);
    }

    static Quad rotate(Quad q) {
        return q instanceof Four f ? new Four(rotate(f.d), rotate(f.a), rotate(f.b), rotate(f.c)) : q;
    }

    static long area(long pixels, Quad q) {
        if (!(q instanceof Four f)) return q == Plain.BLACK ? pixels : 0;
        long p = pixels / 4;
        return area(p, f.a) + area(p, f.b) + area(p, f.c) + area(p, f.d);
    }

    static long run(long n) {
        Quad image = Plain.WHITE;
        long total = 0;
        for (long k = 1; k <= n; k++) {
            long x = k * 37 % 101, y = k * 53 % 103;
            image = rotate(flip(image, box(x, y, x + k % 59, y + k % 61, 128)));
            total += area(16384, image);
        }
        return total;
    }
}
