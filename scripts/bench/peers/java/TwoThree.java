final class TwoThree {
    sealed interface Grown {}
    record Fits(Set set) implements Grown {}
    record Split(Set left, long key, Set right) implements Grown {}

    /** Null is the empty set. */
    sealed interface Set {}
    record Two(Set l, long k, Set r) implements Set {}
    record Three(Set l, long j, Set c, long k, Set r) implements Set {}

    static Grown grow(long x, Set set) {
        if (set == null) return new Split(null, x, null);
        if (set instanceof Two t) {
            if (x == t.k) return new Fits(t);
            Grown g = grow(x, x < t.k ? t.l : t.r);
            if (g instanceof Fits f) return new Fits(x < t.k ? new Two(f.set, t.k, t.r) : new Two(t.l, t.k, f.set));
            Split s = (Split) g;
            if (x < t.k) return new Fits(new Three(s.left, s.key, s.right, t.k, t.r));
            return new Fits(new Three(t.l, t.k, s.left, s.key, s.right));
        }
        Three t = (Three) set;
        if (x == t.j || x == t.k) return new Fits(t);
        Grown g = grow(x, x < t.j ? t.l : x < t.k ? t.c : t.r);
        if (g instanceof Fits f) {
            if (x < t.j) return new Fits(new Three(f.set, t.j, t.c, t.k, t.r));
            if (x < t.k) return new Fits(new Three(t.l, t.j, f.set, t.k, t.r));
            return new Fits(new Three(t.l, t.j, t.c, t.k, f.set));
        }
        Split s = (Split) g;
        if (x < t.j) return new Split(new Two(s.left, s.key, s.right), t.j, new Two(t.c, t.k, t.r));
        if (x < t.k) return new Split(new Two(t.l, t.j, s.left), s.key, new Two(s.right, t.k, t.r));
        return new Split(new Two(t.l, t.j, t.c), t.k, new Two(s.left, s.key, s.right));
    }

    static Set insert(long x, Set set) {
        Grown g = grow(x, set);
        return g instanceof Split s ? new Two(s.left, s.key, s.right) : ((Fits) g).set;
    }

    static boolean has(long x, Set set) {
        while (set != null) {
            if (set instanceof Two t) {
                if (x == t.k) return true;
                set = x < t.k ? t.l : t.r;
            } else {
                Three t = (Three) set;
                if (x == t.j || x == t.k) return true;
                set = x < t.j ? t.l : x < t.k ? t.c : t.r;
            }
        }
        return false;
    }

    static long run(long n) {
        long seed = 1, found = 0;
        for (long round = 0; round < n; round++) {
            Set set = null;
            for (int i = 0; i < 4000; i++) {
                seed = seed * 48271 % 2147483647;
                set = insert(seed % 10000, set);
            }
            for (int i = 1; i <= 4000; i++) {
                if (has(i * 7919 % 10000, set)) found += i;
            }
        }
        return found;
    }
}
