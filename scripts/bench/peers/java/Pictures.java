final class Pictures {
    interface Picture {
        long at(long x, long y);
    }

    static final long SIDE = 65536;
    static final Picture BLANK = (x, y) -> 0;
    static final Picture FISH = over(disc(16000, 20000, 5000, 255), blend(disc(30000, 30000, 26000, 180), stripes(9000, 90)));
    static final Picture TILE = over(disc(50000, 50000, 9000, 40), blend(FISH, flip(turn(FISH))));

    static Picture disc(long cx, long cy, long radius, long shade) {
        return (x, y) -> (x - cx) * (x - cx) + (y - cy) * (y - cy) <= radius * radius ? shade : 0;
    }

    static Picture stripes(long width, long shade) {
        return (x, y) -> (x + 2 * y) / width % 2 == 0 ? shade : 0;
    }

    static Picture over(Picture p, Picture q) {
        return (x, y) -> {
            long shade = p.at(x, y);
            return shade != 0 ? shade : q.at(x, y);
        };
    }

    static Picture blend(Picture p, Picture q) {
        return (x, y) -> (p.at(x, y) + q.at(x, y)) / 2;
    }

    static Picture turn(Picture p) {
        return (x, y) -> p.at(y, SIDE - 1 - x);
    }

    static Picture flip(Picture p) {
        return (x, y) -> p.at(SIDE - 1 - x, y);
    }

    static Picture beside(Picture p, Picture q) {
        return (x, y) -> 2 * x < SIDE ? p.at(2 * x, y) : q.at(2 * x - SIDE, y);
    }

    static Picture above(Picture p, Picture q) {
        return (x, y) -> 2 * y < SIDE ? p.at(x, 2 * y) : q.at(x, 2 * y - SIDE);
    }

    static Picture quartet(Picture p, Picture q, Picture r, Picture s) {
        return above(beside(p, q), beside(r, s));
    }

    static Picture cycle(Picture p) {
        return quartet(p, turn(turn(turn(p))), turn(p), turn(turn(p)));
    }

    static Picture edge(long depth) {
        if (depth == 0) return BLANK;
        Picture inner = edge(depth - 1);
        return quartet(inner, inner, turn(TILE), TILE);
    }

    static Picture corner(long depth) {
        return depth == 0 ? BLANK : quartet(corner(depth - 1), edge(depth - 1), turn(edge(depth - 1)), cycle(FISH));
    }

    static long run(long n) {
        Picture picture = cycle(corner(6));
        long total = 0;
        for (long row = 0; row < n; row++) {
            for (long column = 0; column < n; column++) {
                total = (total * 31 + picture.at(column * SIDE / n, row * SIDE / n)) % 1000000007;
            }
        }
        return total;
    }
}
