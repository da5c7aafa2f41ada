final class Kmp {
    interface Step {
        State on(char c);
    }

    record State(boolean accepts, Step step) {}

    static State states(String pattern, int at, Step fallback) {
        if (at == pattern.length()) return new State(true, fallback);
        char wanted = pattern.charAt(at);
        Lazy<State> matched = new Lazy<>(() -> states(pattern, at + 1, fallback.on(wanted).step));
        return new State(false, c -> c == wanted ? matched.force() : fallback.on(c));
    }

    static final class Automaton {
        final State start;

        Automaton(String pattern) {
            start = states(pattern, 0, this::restart);
        }

        private State restart(char c) {
            return start;
        }
    }

    static long occurrences(String pattern, String text) {
        State state = new Automaton(pattern).start;
        long count = 0;
        for (int i = 0; i < text.length(); i++) {
            state = state.step.on(text.charAt(i));
            if (state.accepts) count++;
        }
        return count;
    }

    static String strand(long size, long seed) {
        StringBuilder bases = new StringBuilder();
        for (; size > 0; size--, seed = seed * 48271 % 2147483647) bases.append("ACGT".charAt((int) (seed % 4)));
        return bases.toString();
    }

    static long run(long n) {
        String text = strand(10000, 1);
        return List.fold((total, k) -> total + occurrences(strand(3 + k % 5, k * 7919), text), 0L, List.range(1, n));
    }
}
