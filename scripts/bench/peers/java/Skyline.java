final class Skyline {
    record Corner(long x, long height) {}

    static List<Corner> merge(List<Corner> left, List<Corner> right) {
        List.Builder<Corner> result = new List.Builder<>();
        long a = 0, b = 0, last = 0;
        while (left != null && right != null) {
            Corner l = left.head, r = right.head;
            if (l.x <= r.x) {
                a = l.height;
                left = left.tail;
            }
            if (r.x <= l.x) {
                b = r.height;
                right = right.tail;
            }
            long height = Math.max(a, b);
            if (height != last) result.add(new Corner(Math.min(l.x, r.x), height));
            last = height;
        }
        return result.before(left == null ? right : left);
    }

    static List<Corner> building(long i) {
        long x = i * 7919 % 20011;
        return new List<>(new Corner(x, 1 + i * i % 997), new List<>(new Corner(x + 1 + i % 53, 0), null));
    }

    static List<Corner> outline(long low, long high) {
        if (low == high) return building(low);
        long middle = (low + high) / 2;
        return merge(outline(low, middle), outline(middle + 1, high));
    }

    static long run(long n) {
        long check = 0;
        for (long k = 1; k <= n; k++) {
            for (var cs = outline(k, k + 999); cs != null; cs = cs.tail) {
                check = (check * 31 + cs.head.x * cs.head.height) % 1000000007;
            }
        }
        return check;
    }
}
