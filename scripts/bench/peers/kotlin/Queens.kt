object Queens {
    private tailrec fun safe(q: Long, distance: Long, placed: Cons<Long>?): Boolean {
        if (placed == null) return true
        val p = placed.head
        return p != q && p != q + distance && p != q - distance && safe(q, distance + 1, placed.tail)
    }

    fun run(n: Long): Long {
        val columns = range(1, n)
        fun place(row: Long, placed: Cons<Long>?): Long =
            if (row == n) 1
            else columns.fold(0L) { count, q ->
                if (safe(q, 1, placed)) count + place(row + 1, Cons(q, placed)) else count
            }
        return place(0, null)
    }
}
