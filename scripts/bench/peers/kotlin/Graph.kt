object Graph {
    private const val SIZE = 5003L

    /** Null is the empty map. */
    private class Map<K, V>(val left: Map<K, V>?, val key: K, val value: V, val right: Map<K, V>?) {
        val height: Int = maxOf(height(left), height(right)) + 1
    }

    private fun height(map: Map<*, *>?): Int = map?.height ?: 0

    private fun <K, V> rotateLeft(map: Map<K, V>): Map<K, V> {
        val r = map.right ?: return map
        return Map(Map(map.left, map.key, map.value, r.left), r.key, r.value, r.right)
    }

    private fun <K, V> rotateRight(map: Map<K, V>): Map<K, V> {
        val l = map.left ?: return map
        return Map(l.left, l.key, l.value, Map(l.right, map.key, map.value, map.right))
    }

    private fun lean(map: Map<*, *>): Int = height(map.left) - height(map.right)

    private fun <K, V> balance(l: Map<K, V>?, k: K, v: V, r: Map<K, V>?): Map<K, V> = when {
        l != null && l.height > height(r) + 1 -> rotateRight(Map(if (lean(l) < 0) rotateLeft(l) else l, k, v, r))
        r != null && r.height > height(l) + 1 -> rotateLeft(Map(l, k, v, if (lean(r) > 0) rotateRight(r) else r))
        else -> Map(l, k, v, r)
    }

    private fun <K : Comparable<K>, V> insert(key: K, value: V, map: Map<K, V>?): Map<K, V> {
        if (map == null) return Map(null, key, value, null)
        val order = key.compareTo(map.key)
        return when {
            order < 0 -> balance(insert(key, value, map.left), map.key, map.value, map.right)
            order > 0 -> balance(map.left, map.key, map.value, insert(key, value, map.right))
            else -> Map(map.left, key, value, map.right)
        }
    }

    private tailrec fun <K : Comparable<K>, V> find(key: K, map: Map<K, V>?): V? {
        if (map == null) return null
        val order = key.compareTo(map.key)
        return if (order == 0) map.value else find(key, if (order < 0) map.left else map.right)
    }

    private class Queue<A>(val front: Cons<A>?, val back: Cons<A>?) {
        fun push(x: A) = Queue(front, Cons(x, back))

        fun pop(): Pair<A, Queue<A>>? = when {
            front != null -> Pair(front.head, Queue(front.tail, back))
            back != null -> Queue(back.reverse(), null).pop()
            else -> null
        }
    }

    private class Visit(val vertex: Long, val distance: Long)

    private fun search(graph: Map<Long, Cons<Long>>?, start: Long): Long {
        var queue = Queue(Cons(Visit(start, 0), null), null)
        var distances = insert(start, 0L, null)
        var total = 0L
        while (true) {
            val (visit, rest) = queue.pop() ?: return total
            queue = rest
            find(visit.vertex, graph).forEach { next ->
                if (find(next, distances) == null) {
                    queue = queue.push(Visit(next, visit.distance + 1))
                    distances = insert(next, visit.distance + 1, distances)
                }
            }
            total += visit.distance
        }
    }

    private fun edges(v: Long) = Cons((v * v + 1) % SIZE, Cons((v * 7 + 3) % SIZE, Cons((v + 11) % SIZE, null)))

    fun run(n: Long): Long {
        var graph: Map<Long, Cons<Long>>? = null
        for (v in 0 until SIZE) graph = insert(v, edges(v), graph)
        var total = 0L
        for (start in 1..n) total += search(graph, start)
        return total
    }
}
