final class Parser {
    sealed interface Token {}
    record Number(long value) implements Token {}
    enum Symbol implements Token { PLUS, TIMES, OPEN, CLOSE }

    sealed interface Expr {}
    record Literal(long n) implements Expr {}
    record Sum(Expr a, Expr b) implements Expr {}
    record Product(Expr a, Expr b) implements Expr {}

    record Parsed(Expr expr, List<Token> rest) {}

    static List<Character> chars(String text) {
        List<Character> result = null;
        for (int i = text.length() - 1; i >= 0; i--) result = new List<>(text.charAt(i), result);
        return result;
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    static List<Token> tokenise(List<Character> text) {
        List.Builder<Token> tokens = new List.Builder<>();
        while (text != null) {
            char c = text.head;
            text = text.tail;
            switch (c) {
                case ' ' -> {}
                case '+' -> tokens.add(Symbol.PLUS);
                case '*' -> tokens.add(Symbol.TIMES);
                case '(' -> tokens.add(Symbol.OPEN);
                case ')' -> tokens.add(Symbol.CLOSE);
                default -> {
                    if (!isDigit(c)) throw new IllegalStateException("unexpected character");
                    long value = c - '0';
                    for (; text != null && isDigit(text.head); text = text.tail) value = value * 10 + text.head - '0';
                    tokens.add(new Number(value));
                }
            }
        }
        return tokens.before(null);
    }

    static boolean startsWith(Symbol symbol, List<Token> tokens) {
        return tokens != null && tokens.head == symbol;
    }

    static Parsed expression(List<Token> tokens) {
        Parsed left = term(tokens);
        while (startsWith(Symbol.PLUS, left.rest)) {
            Parsed right = term(left.rest.tail);
            left = new Parsed(new Sum(left.expr, right.expr), right.rest);
        }
        return left;
    }

    static Parsed term(List<Token> tokens) {
        Parsed left = factor(tokens);
        while (startsWith(Symbol.TIMES, left.rest)) {
            Parsed right = factor(left.rest.tail);
            left = new Parsed(new Product(left.expr, right.expr), right.rest);
        }
        return left;
    }

    static Parsed factor(List<Token> tokens) {
        if (tokens != null && tokens.head instanceof Number n) return new Parsed(new Literal(n.value), tokens.tail);
        if (!startsWith(Symbol.OPEN, tokens)) throw new IllegalStateException("expected a number");
        Parsed inner = expression(tokens.tail);
        if (!startsWith(Symbol.CLOSE, inner.rest)) throw new IllegalStateException("expected )");
        return new Parsed(inner.expr, inner.rest.tail);
    }

    static long value(Expr expr) {
        if (expr instanceof Literal e) return e.n;
        if (expr instanceof Sum e) return (value(e.a) + value(e.b)) % 1000000007;
        Product e = (Product) expr;
        return value(e.a) * value(e.b) % 1000000007;
    }

    static String part(long depth, long seed, long k) {
        return source(depth - 1, (seed * 31 + k) % 1000003);
    }

    static String source(long depth, long seed) {
        if (depth == 0) return Long.toString(seed % 1000);
        return "(" + part(depth, seed, 1) + " + " + part(depth, seed, 2) + " * " + part(depth, seed, 3) + ")";
    }

    static long run(long n) {
        long total = 0;
        for (long seed = 1; seed <= n; seed++) {
            total = (total + value(expression(tokenise(chars(source(5, seed)))).expr)) % 1000000007;
        }
        return total;
    }
}
