package pcf.runtime;

/** A failure in PCF code. Its message is {@code FILE:LINE: error: REASON}, or the reason where it has no line. */
public final class PcfException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;
    private final String file;
    private final int line;

    PcfException(String reason, String file, int line) {
        super(file == null ? reason : file + ":" + line + ": error: " + reason);
        this.reason = reason;
        this.file = file;
        this.line = line;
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
}
