package pcf.runtime;

/**
 * Makes the exceptions that compiled code throws.
 *
 * <p>A program reports its failure as it is made, since unwinding millions of frames takes seconds.
 * Only a library throws a {@code PcfException}, and only its jar has that class.
 */
public final class Failure {
    private Failure() {}

    /** The file may be null. */
    public static RuntimeException at(String reason, String file, int line) {
        String message = file == null ? reason : file + ":" + line + ": error: " + reason;
        Program program = Program.current;
        if (program == null) {
            return PcfException.create(message, reason, file, line);
        }
        if (Program.attempts == 0 && Thread.currentThread() == Program.thread) {
            program.end(1, file == null ? program.report(reason) : Program.line(message));
        }
        return new RuntimeException();
    }

    public static RuntimeException overflow(String file, int line) {
        return at("integer overflow (--int big makes integers unbounded)", file, line);
    }

    public static RuntimeException divisionByZero(String file, int line) {
        return at("division by zero", file, line);
    }

    public static RuntimeException stackExhausted() {
        return of("stack exhausted");
    }

    /** The program was given the wrong arguments. */
    public static RuntimeException usage(String message) {
        Program.current.end(2, Program.current.report(message));
        return new RuntimeException();
    }

    static RuntimeException of(String reason) {
        return at(reason, null, 0);
    }
}
