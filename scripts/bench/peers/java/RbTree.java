import java.util.function.BiPredicate;

final class RbTree {
    enum Color { RED, BLACK }

    /** Null is the empty map. */
    record Map<K, V>(Color color, Map<K, V> left, K key, V value, Map<K, V> right) {}

    interface Folder<A, K, V> {
        A apply(A acc, K key, V value);
    }

    static boolean isRed(Map<?, ?> t) {
        return t != null && t.color == Color.RED;
    }

    static <K, V> Map<K, V> red(Map<K, V> l, K k, V v, Map<K, V> r) {
        return new Map<>(Color.RED, l, k, v, r);
    }

    static <K, V> Map<K, V> black(Map<K, V> l, K k, V v, Map<K, V> r) {
        return new Map<>(Color.BLACK, l, k, v, r);
    }

    static <K, V> Map<K, V> balance(Color c, Map<K, V> l, K k, V v, Map<K, V> r) {
        if (c == Color.BLACK) {
            if (isRed(l)) {
                Map<K, V> x = l.left, y = l.right;
                if (isRed(x)) return red(black(x.left, x.key, x.value, x.right), l.key, l.value, black(y, k, v, r));
                if (isRed(y)) return red(black(x, l.key, l.value, y.left), y.key, y.value, black(y.right, k, v, r));
            }
            if (isRed(r)) {
                Map<K, V> y = r.left, z = r.right;
                if (isRed(y)) return red(black(l, k, v, y.left), y.key, y.value, black(y.right, r.key, r.value, z));
                if (isRed(z)) return red(black(l, k, v, y), r.key, r.value, black(z.left, z.key, z.value, z.right));
            }
        }
        return new Map<>(c, l, k, v, r);
    }

    static <K, V> Map<K, V> go(BiPredicate<K, K> less, K key, V value, Map<K, V> t) {
        if (t == null) return red(null, key, value, null);
        if (less.test(key, t.key)) return balance(t.color, go(less, key, value, t.left), t.key, t.value, t.right);
        if (less.test(t.key, key)) return balance(t.color, t.left, t.key, t.value, go(less, key, value, t.right));
        return new Map<>(t.color, t.left, key, value, t.right);
    }

    static <K, V> Map<K, V> insert(BiPredicate<K, K> less, K key, V value, Map<K, V> map) {
        Map<K, V> t = go(less, key, value, map);
        return black(t.left, t.key, t.value, t.right);
    }

    static <A, K, V> A foldMap(Folder<A, K, V> f, A acc, Map<K, V> t) {
        for (; t != null; t = t.right) acc = f.apply(foldMap(f, acc, t.left), t.key, t.value);
        return acc;
    }

    static long run(long n) {
        Map<Long, Long> map = null;
        for (long i = 1; i <= n; i++) map = insert((a, b) -> a < b, i * 7919 % 50021, i, map);
        return foldMap((a, k, v) -> (a * 31 + k + v) % 1000000007, 0L, map);
    }
}
