package pcf.runtime;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Standard input and output, in UTF-8. A library uses those of {@code System}, with no buffer. */
public final class Console {
    private static final int BUFFER_BYTES = 1 << 15;

    private static InputStream in;
    private static OutputStream out;
    private static BufferedReader reader;

    private Console() {}

    public static void printLine(String text) {
        byte[] line = Program.line(text);
        try {
            (out == null ? System.out : out).write(line);
        } catch (IOException problem) {
            throw Failure.of(unwritable(problem));
        }
    }

    /** Waits for more input, or for its end. */
    public static synchronized boolean hasLine() {
        tryFlush();
        try {
            if (reader == null) {
                reader = new BufferedReader(new InputStreamReader(in == null ? System.in : in, StandardCharsets.UTF_8));
                if (peek() == '\uFEFF') {
                    reader.read();
                }
            }
            return peek() >= 0;
        } catch (IOException problem) {
            throw unreadable(problem);
        }
    }

    /** Follows {@link #hasLine}. A carriage return ends no line by itself. */
    public static synchronized String readLine() {
        StringBuilder line = new StringBuilder();
        try {
            for (int next = reader.read(); next >= 0 && next != '\n'; next = reader.read()) {
                if (next != '\r' || peek() != '\n') {
                    line.append((char) next);
                }
            }
        } catch (IOException problem) {
            throw unreadable(problem);
        }
        return line.toString();
    }

    static void open(InputStream input, OutputStream output) {
        in = input;
        out = new BufferedOutputStream(output, BUFFER_BYTES);
    }

    /** Gives what went wrong, or null. */
    static String tryFlush() {
        try {
            (out == null ? System.out : out).flush();
            return null;
        } catch (IOException problem) {
            return unwritable(problem);
        }
    }

    private static int peek() throws IOException {
        reader.mark(1);
        int next = reader.read();
        reader.reset();
        return next;
    }

    private static String unwritable(IOException problem) {
        return "cannot write to standard output: " + problem.getMessage();
    }

    private static RuntimeException unreadable(IOException problem) {
        return Failure.of("cannot read standard input: " + problem.getMessage());
    }
}
