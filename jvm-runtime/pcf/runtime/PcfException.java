package pcf.runtime;

import java.util.Arrays;

/** A failure in PCF code. Its message is {@code FILE:LINE: error: REASON}, or the reason where it has no line. */
public final class PcfException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;
    private final String file;
    private final int line;

    private PcfException(String message, String reason, String file, int line) {
        super(message);
        this.reason = reason;
        this.file = file;
        this.line = line;
        if (file != null) {
            startTraceAtFailure();
        }
    }

    /** Its declared result spares the verifier from loading this class. */
    static RuntimeException create(String message, String reason, String file, int line) {
        return new PcfException(message, reason, file, line);
    }

    /** What went wrong, such as {@code division by zero}. */
    public String getReason() {
        return reason;
    }

    /** The name of the source file, or null. */
    public String getFile() {
        return file;
    }

    /** The line, counted from 1, or 0. */
    public int getLine() {
        return line;
    }

    /** A class has lines of only one file, but its code may have been inlined from another. */
    private void startTraceAtFailure() {
        StackTraceElement[] trace = getStackTrace();
        for (int top = 0; top < trace.length; top++) {
            String owner = trace[top].getClassName();
            if (!owner.startsWith("pcf.runtime.")) {
                trace[top] = new StackTraceElement(owner, trace[top].getMethodName(), file, line);
                setStackTrace(Arrays.copyOfRange(trace, top, trace.length));
                return;
            }
        }
    }
}
