final class Spelling {
    static final String[] SMALL = ("zero one two three four five six seven eight nine ten eleven twelve "
        + "thirteen fourteen fifteen sixteen seventeen eighteen nineteen").split(" ");
    static final String[] TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

    static String spell(long k) {
        if (k < 20) return SMALL[(int) k];
        if (k < 100) return TENS[(int) k / 10 - 2] + (k % 10 == 0 ? "" : "-" + spell(k % 10));
        if (k < 1000) return scaled(k, 100, " hundred");
        if (k < 1000000) return scaled(k, 1000, " thousand");
        return scaled(k, 1000000, " million");
    }

    static String scaled(long k, long unit, String name) {
        long rest = k % unit;
        String front = spell(k / unit) + name;
        return rest == 0 ? front : front + (rest < 100 ? " and " : " ") + spell(rest);
    }

    static long letters(String text) {
        long count = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c != ' ' && c != '-') count++;
        }
        return count;
    }

    static long run(long n) {
        long total = 0;
        for (long k = 1; k <= n; k++) total += letters(spell(k));
        return total;
    }
}
