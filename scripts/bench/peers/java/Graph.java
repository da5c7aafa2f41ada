final class Graph {
    static final long SIZE = 5003;

    /** Null is the empty map. */
    record Map<K, V>(int height, Map<K, V> left, K key, V value, Map<K, V> right) {}

    static int height(Map<?, ?> map) {
        return map == null ? 0 : map.height;
    }

    static <K, V> Map<K, V> node(Map<K, V> l, K k, V v, Map<K, V> r) {
        return new Map<>(Math.max(height(l), height(r)) + 1, l, k, v, r);
    }

    static <K, V> Map<K, V> rotateLeft(Map<K, V> map) {
        Map<K, V> r = map.right;
        return node(node(map.left, map.key, map.value, r.left), r.key, r.value, r.right);
    }

    static <K, V> Map<K, V> rotateRight(Map<K, V> map) {
        Map<K, V> l = map.left;
        return node(l.left, l.key, l.value, node(l.right, map.key, map.value, map.right));
    }

    static int lean(Map<?, ?> map) {
        return height(map.left) - height(map.right);
    }

    static <K, V> Map<K, V> balance(Map<K, V> l, K k, V v, Map<K, V> r) {
        if (height(l) > height(r) + 1) return rotateRight(node(lean(l) < 0 ? rotateLeft(l) : l, k, v, r));
        if (height(r) > height(l) + 1) return rotateLeft(node(l, k, v, lean(r) > 0 ? rotateRight(r) : r));
        return node(l, k, v, r);
    }

    static <K extends Comparable<K>, V> Map<K, V> insert(K key, V value, Map<K, V> map) {
        if (map == null) return node(null, key, value, null);
        int order = key.compareTo(map.key);
        if (order < 0) return balance(insert(key, value, map.left), map.key, map.value, map.right);
        if (order > 0) return balance(map.left, map.key, map.value, insert(key, value, map.right));
        return node(map.left, key, value, map.right);
    }

    /** Null when the key is absent. */
    static <K extends Comparable<K>, V> V find(K key, Map<K, V> map) {
        while (map != null) {
            int order = key.compareTo(map.key);
            if (order == 0) return map.value;
            map = order < 0 ? map.left : map.right;
        }
        return null;
    }

    record Popped<A>(A first, Queue<A> rest) {}

    record Queue<A>(List<A> front, List<A> back) {
        Queue<A> push(A x) {
            return new Queue<>(front, new List<>(x, back));
        }

        /** Null when the queue is empty. */
        Popped<A> pop() {
            if (front != null) return new Popped<>(front.head, new Queue<>(front.tail, back));
            return back == null ? null : new Queue<>(List.reverse(back), null).pop();
        }
    }

    record Visit(long vertex, long distance) {}

    static long search(Map<Long, List<Long>> graph, long start) {
        Queue<Visit> queue = new Queue<>(new List<>(new Visit(start, 0), null), null);
        Map<Long, Long> distances = insert(start, 0L, null);
        long total = 0;
        for (Popped<Visit> popped = queue.pop(); popped != null; popped = queue.pop()) {
            queue = popped.rest;
            long distance = popped.first.distance;
            for (List<Long> next = find(popped.first.vertex, graph); next != null; next = next.tail) {
                if (find(next.head, distances) != null) continue;
                queue = queue.push(new Visit(next.head, distance + 1));
                distances = insert(next.head, distance + 1, distances);
            }
            total += distance;
        }
        return total;
    }

    static List<Long> edges(long v) {
        return new List<>((v * v + 1) % SIZE, new List<>((v * 7 + 3) % SIZE, new List<>((v + 11) % SIZE, null)));
    }

    static long run(long n) {
        Map<Long, List<Long>> graph = null;
        for (long v = 0; v < SIZE; v++) graph = insert(v, edges(v), graph);
        long total = 0;
        for (long start = 1; start <= n; start++) total += search(graph, start);
        return total;
    }
}
