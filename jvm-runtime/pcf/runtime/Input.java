package pcf.runtime;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Standard input, in UTF-8. A library reads {@code System.in}. */
public final class Input {
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    /** What {@link #hasLine} has read for each thread, so that no other thread can take it first. */
    private static final ThreadLocal<String> LINE = new ThreadLocal<>();

    /** The bytes from {@code start} to {@code end} have been read but not used. */
    private static byte[] buffer = new byte[1 << 15];
    private static int start;
    private static int end;
    private static boolean isFirstLine = true;

    private Input() {}

    /** Waits for another line, or for the end of the input. */
    public static synchronized boolean hasLine() {
        try {
            LINE.set(nextLine());
        } catch (IOException problem) {
            throw Failure.of("cannot read standard input: " + problem.getMessage());
        }
        return LINE.get() != null;
    }

    /** Gives the line that {@link #hasLine} found. */
    public static String readLine() {
        return LINE.get();
    }

    /** Unlike {@code BufferedReader}, this ends no line at a lone carriage return, and flushes only to wait. */
    private static String nextLine() throws IOException {
        int length = 0;
        while (start + length < end || fill()) {
            if (buffer[start + length++] == '\n') {
                boolean hasReturn = length > 1 && buffer[start + length - 2] == '\r';
                return take(length, hasReturn ? 2 : 1);
            }
        }
        String last = take(length, 0);
        return last.isEmpty() ? null : last;
    }

    private static String take(int length, int lineEnd) {
        String line = new String(buffer, start, length - lineEnd, StandardCharsets.UTF_8);
        boolean isMarked = isFirstLine && line.startsWith(BYTE_ORDER_MARK);
        start += length;
        isFirstLine = false;
        return isMarked ? line.substring(1) : line;
    }

    /** Gives false at the end of the input. */
    private static boolean fill() throws IOException {
        if (end == buffer.length) {
            end -= start;
            buffer = Arrays.copyOfRange(buffer, start, start + Math.max(buffer.length, 2 * end));
            start = 0;
        }
        Console.tryFlush();
        InputStream in = Program.current == null ? System.in : Program.current.in;
        int count = in.read(buffer, end, buffer.length - end);
        end += Math.max(count, 0);
        return count > 0;
    }
}
