object Farey {
    fun between(limit: Long, a: Long, b: Long, c: Long, d: Long): Long {
        val p = a + c
        val q = b + d
        return if (q > limit) 0 else between(limit, a, b, p, q) + p + between(limit, p, q, c, d)
    }

    fun run(n: Long): Long = between(n, 1, 3, 1, 2)
}
