@file:Suppress("NON_TAIL_RECURSIVE_CALL")

object RbTree {
    private enum class Color { RED, BLACK }

    /** Null is the empty map. */
    private class Map<K, V>(val color: Color, val left: Map<K, V>?, val key: K, val value: V, val right: Map<K, V>?)

    private fun interface Less<K> {
        operator fun invoke(a: K, b: K): Boolean
    }

    private fun <K, V> red(l: Map<K, V>?, k: K, v: V, r: Map<K, V>?) = Map(Color.RED, l, k, v, r)
    private fun <K, V> black(l: Map<K, V>?, k: K, v: V, r: Map<K, V>?) = Map(Color.BLACK, l, k, v, r)

    private fun <K, V> balance(c: Color, l: Map<K, V>?, k: K, v: V, r: Map<K, V>?): Map<K, V> {
        if (c == Color.BLACK) {
            if (l != null && l.color == Color.RED) {
                val x = l.left
                val y = l.right
                if (x != null && x.color == Color.RED)
                    return red(black(x.left, x.key, x.value, x.right), l.key, l.value, black(y, k, v, r))
                if (y != null && y.color == Color.RED)
                    return red(black(x, l.key, l.value, y.left), y.key, y.value, black(y.right, k, v, r))
            }
            if (r != null && r.color == Color.RED) {
                val y = r.left
                val z = r.right
                if (y != null && y.color == Color.RED)
                    return red(black(l, k, v, y.left), y.key, y.value, black(y.right, r.key, r.value, z))
                if (z != null && z.color == Color.RED)
                    return red(black(l, k, v, y), r.key, r.value, black(z.left, z.key, z.value, z.right))
            }
        }
        return Map(c, l, k, v, r)
    }

    private fun <K, V> insert(less: Less<K>, key: K, value: V, map: Map<K, V>?): Map<K, V> {
        fun go(t: Map<K, V>?): Map<K, V> = when {
            t == null -> red(null, key, value, null)
            less(key, t.key) -> balance(t.color, go(t.left), t.key, t.value, t.right)
            less(t.key, key) -> balance(t.color, t.left, t.key, t.value, go(t.right))
            else -> Map(t.color, t.left, key, value, t.right)
        }
        val t = go(map)
        return black(t.left, t.key, t.value, t.right)
    }

    private tailrec fun <A, K, V> foldMap(f: (A, K, V) -> A, acc: A, t: Map<K, V>?): A =
        if (t == null) acc else foldMap(f, f(foldMap(f, acc, t.left), t.key, t.value), t.right)

    fun run(n: Long): Long {
        var map: Map<Long, Long>? = null
        for (i in 1..n) map = insert({ a, b -> a < b }, i * 7919 % 50021, i, map)
        return foldMap({ a, k, v -> (a * 31 + k + v) % 1000000007 }, 0L, map)
    }
}
