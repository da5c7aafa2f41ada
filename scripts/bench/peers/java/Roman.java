final class Roman {
    record Row(long value, String letters) {}

    static final Row[] TABLE = {
        new Row(1000, "M"), new Row(900, "CM"), new Row(500, "D"), new Row(400, "CD"), new Row(100, "C"),
        new Row(90, "XC"), new Row(50, "L"), new Row(40, "XL"), new Row(10, "X"), new Row(9, "IX"),
        new Row(5, "V"), new Row(4, "IV"), new Row(1, "I"),
    };

    static String write(long k) {
        StringBuilder text = new StringBuilder();
        for (Row row : TABLE) for (; k >= row.value; k -= row.value) text.append(row.letters);
        return text.toString();
    }

    static long worth(char letter) {
        return switch (letter) {
            case 'I' -> 1;
            case 'V' -> 5;
            case 'X' -> 10;
            case 'L' -> 50;
            case 'C' -> 100;
            case 'D' -> 500;
            case 'M' -> 1000;
            default -> throw new IllegalArgumentException("not a numeral: " + letter);
        };
    }

    static long read(String text) {
        long total = 0, previous = 0;
        for (int i = 0; i < text.length(); i++) {
            long value = worth(text.charAt(i));
            total += previous < value ? value - 2 * previous : value;
            previous = value;
        }
        return total;
    }

    static long run(long n) {
        long check = 0;
        for (long i = 1; i <= n; i++) check = (check * 31 + read(write(i * 37 % 3999 + 1))) % 1000000007;
        return check;
    }
}
