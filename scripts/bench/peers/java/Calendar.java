final class Calendar {
    enum Weekday { MON, TUE, WED, THU, FRI, SAT, SUN }
    record Date(long year, int month, int day, Weekday weekday) {}

    static Weekday after(Weekday w) {
        return switch (w) {
            case MON -> Weekday.TUE;
            case TUE -> Weekday.WED;
            case WED -> Weekday.THU;
            case THU -> Weekday.FRI;
            case FRI -> Weekday.SAT;
            case SAT -> Weekday.SUN;
            case SUN -> Weekday.MON;
        };
    }

    static boolean leap(long y) {
        return y % 4 == 0 && (y % 100 != 0 || y % 400 == 0);
    }

    static int days(long y, int m) {
        return switch (m) {
            case 2 -> leap(y) ? 29 : 28;
            case 4, 6, 9, 11 -> 30;
            default -> 31;
        };
    }

    static Date tomorrow(Date d) {
        if (d.day < days(d.year, d.month)) return new Date(d.year, d.month, d.day + 1, after(d.weekday));
        if (d.month < 12) return new Date(d.year, d.month + 1, 1, after(d.weekday));
        return new Date(d.year + 1, 1, 1, after(d.weekday));
    }

    static long score(Date d) {
        return switch (d.weekday) {
            case FRI -> d.day + 7 > days(d.year, d.month) ? d.day : 1;
            case MON -> d.month == 5 && d.day <= 7 ? 0 : 1;
            case SAT, SUN -> 0;
            default -> d.month == 12 && d.day == 25 ? 0 : 1;
        };
    }

    static long run(long n) {
        long total = 0;
        for (Date date = new Date(1900, 1, 1, Weekday.MON); n > 0; n--, date = tomorrow(date)) total += score(date);
        return total;
    }
}
