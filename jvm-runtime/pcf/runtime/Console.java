package pcf.runtime;

import java.io.IOException;
import java.io.OutputStream;

/** Standard output, in UTF-8. A library writes straight to {@code System.out}. */
public final class Console {
    private Console() {}

    public static void printLine(String text) {
        try {
            out().write(Program.line(text));
        } catch (IOException problem) {
            throw Failure.of(describe(problem));
        }
    }

    /** Gives what went wrong, or null. */
    static String tryFlush() {
        try {
            out().flush();
            return null;
        } catch (IOException problem) {
            return describe(problem);
        }
    }

    private static OutputStream out() {
        return Program.current == null ? System.out : Program.current.out;
    }

    private static String describe(IOException problem) {
        return "cannot write to standard output: ".concat(String.valueOf(problem.getMessage()));
    }
}
