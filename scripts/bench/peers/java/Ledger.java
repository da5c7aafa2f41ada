import java.util.StringJoiner;

final class Ledger {
    record Entry(String account, long amount) {}

    static final String[] ACCOUNTS = {"rent", "food", "travel", "books", "wages", "taxes", "gifts", "repairs"};

    static String line(long k, long day) {
        long r = (k * 1000 + day) * 48271 % 2147483647;
        String value = r % 37 == 0 ? "void" : Long.toString(r / 8 % 100000);
        return String.join(",", Long.toString(day), ACCOUNTS[(int) (r % 8)], r % 3 == 0 ? "credit" : "debit", value);
    }

    static boolean isNumber(String text) {
        int start = text.startsWith("-") ? 1 : 0;
        for (int i = start; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') return false;
        }
        return text.length() > start;
    }

    static Entry parse(String text) {
        String[] fields = text.split(",", -1);
        if (fields.length != 4 || !isNumber(fields[3])) return null;
        long cents = Long.parseLong(fields[3]);
        return new Entry(fields[1], fields[2].equals("credit") ? cents : -cents);
    }

    static List<Entry> post(Entry entry, List<Entry> balances) {
        if (balances == null) return new List<>(entry, null);
        Entry first = balances.head;
        if (!first.account.equals(entry.account)) return new List<>(first, post(entry, balances.tail));
        return new List<>(new Entry(first.account, first.amount + entry.amount), balances.tail);
    }

    static List<Entry> read(String text) {
        List<Entry> balances = null;
        for (String row : text.split("\n", -1)) {
            Entry entry = parse(row);
            if (entry != null) balances = post(entry, balances);
        }
        return balances;
    }

    static String report(List<Entry> balances) {
        StringJoiner lines = new StringJoiner("\n");
        for (; balances != null; balances = balances.tail) {
            lines.add(balances.head.account + ": " + balances.head.amount);
        }
        return lines.toString();
    }

    static long run(long n) {
        long total = 0;
        for (long k = 1; k <= n; k++) {
            StringJoiner lines = new StringJoiner("\n");
            for (long day = 1; day <= 365; day++) lines.add(line(k, day));
            String text = report(read(lines.toString()));
            for (int i = 0; i < text.length(); i++) total = (total * 31 + text.charAt(i)) % 1000000007;
        }
        return total;
    }
}
