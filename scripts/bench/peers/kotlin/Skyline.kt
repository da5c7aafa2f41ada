object Skyline {
    class Corner(val x: Long, val height: Long)

    fun merge(first: Cons<Corner>?, second: Cons<Corner>?): Cons<Corner>? {
        val result = Builder<Corner>()
        var left = first
        var right = second
        var a = 0L
        var b = 0L
        var last = 0L
        while (left != null && right != null) {
            val l: Corner = left.head
            val r: Corner = right.head
            if (l.x <= r.x) {
                a = l.height
                left = left.tail
            }
            if (r.x <= l.x) {
                b = r.height
                right = right.tail
            }
            val height = maxOf(a, b)
            if (height != last) result.add(Corner(minOf(l.x, r.x), height))
            last = height
        }
        return result.before(left ?: right)
    }

    fun building(i: Long): Cons<Corner> {
        val x = i * 7919 % 20011
        return Cons(Corner(x, 1 + i * i % 997), Cons(Corner(x + 1 + i % 53, 0), null))
    }

    fun outline(low: Long, high: Long): Cons<Corner>? {
        if (low == high) return building(low)
        val middle = (low + high) / 2
        return merge(outline(low, middle), outline(middle + 1, high))
    }

    fun run(n: Long): Long {
        var check = 0L
        for (k in 1..n) check = outline(k, k + 999).fold(check) { c, p -> (c * 31 + p.x * p.height) % 1000000007 }
        return check
    }
}
