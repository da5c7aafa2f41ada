object Calendar {
    enum class Weekday { MON, TUE, WED, THU, FRI, SAT, SUN }
    class Date(val year: Long, val month: Int, val day: Int, val weekday: Weekday)

    fun after(w: Weekday) = when (w) {
        Weekday.MON -> Weekday.TUE
        Weekday.TUE -> Weekday.WED
        Weekday.WED -> Weekday.THU
        Weekday.THU -> Weekday.FRI
        Weekday.FRI -> Weekday.SAT
        Weekday.SAT -> Weekday.SUN
        Weekday.SUN -> Weekday.MON
    }

    fun leap(y: Long) = y % 4 == 0L && (y % 100 != 0L || y % 400 == 0L)

    fun days(y: Long, m: Int) = when (m) {
        2 -> if (leap(y)) 29 else 28
        4, 6, 9, 11 -> 30
        else -> 31
    }

    fun tomorrow(d: Date) = when {
        d.day < days(d.year, d.month) -> Date(d.year, d.month, d.day + 1, after(d.weekday))
        d.month < 12 -> Date(d.year, d.month + 1, 1, after(d.weekday))
        else -> Date(d.year + 1, 1, 1, after(d.weekday))
    }

    fun score(d: Date): Int = when (d.weekday) {
        Weekday.FRI -> if (d.day + 7 > days(d.year, d.month)) d.day else 1
        Weekday.MON -> if (d.month == 5 && d.day <= 7) 0 else 1
        Weekday.SAT, Weekday.SUN -> 0
        else -> if (d.month == 12 && d.day == 25) 0 else 1
    }

    tailrec fun walk(left: Long, date: Date, total: Long): Long =
        if (left == 0L) total else walk(left - 1, tomorrow(date), total + score(date))

    fun run(n: Long): Long = walk(n, Date(1900, 1, 1, Weekday.MON), 0)
}
