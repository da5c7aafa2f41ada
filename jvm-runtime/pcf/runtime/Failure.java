package pcf.runtime;

/**
 * Makes the exceptions that compiled code throws.
 *
 * <p>A program's failure is reported as it is made, since unwinding millions of frames takes seconds.
 * The results are declared as {@code RuntimeException} so that the verifier need load no class for them.
 */
public final class Failure {
    private Failure() {}

    public static RuntimeException at(String message, String file, int line) {
        return raised(new PcfException(message, file, line));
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
        return new PcfException(message, null, 0);
    }

    static RuntimeException of(String message) {
        return raised(new PcfException(message, null, 0));
    }

    static void end(Program program, Throwable cause) {
        if (cause instanceof PcfException) {
            PcfException failure = (PcfException) cause;
            String message = failure.getMessage();
            program.end(1, failure.getFile() == null ? program.report(message) : Program.line(message));
        } else if (cause instanceof StackOverflowError) {
            program.end(1, program.report("stack exhausted"));
        } else {
            program.end(1, program.report("this is a fault in the compiler, please report it: " + cause));
        }
    }

    private static RuntimeException raised(PcfException failure) {
        if (Program.current != null && Program.attempts == 0) {
            end(Program.current, failure);
        }
        return failure;
    }
}
