package pcf.runtime;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;

/** The superclass of a jar's main class: runs the program on a large stack and reports how it ends. */
public abstract class Program implements Runnable {
    /** The stack that a recursion may use, in the compiler's estimate of words. */
    public static int stackBudget;

    /** The program's own, as against its scouts. */
    static Thread thread;

    /** How many calls are under way on it that catch a failure in order to try again. */
    static int attempts;

    /** What the launching thread is to do whenever it wakes to flush the output. */
    static volatile Runnable chore;

    /** Null in a library. */
    static Program current;

    /** {@code StandardCharsets} would load five more. */
    private static final Charset UTF_8 = Charset.forName("UTF-8");
    private static final int RUNNING = -1;
    private static final int BUFFER_BYTES = 1 << 15;
    private static final int FLUSH_MILLISECONDS = 50;
    private static final long FULL_BUDGET = 200_000_000;
    private static final long LEAST_BUDGET = 100_000;
    /** More than a word's eight, as the estimate may be low. Only what is touched takes memory. */
    private static final long BYTES_RESERVED_PER_WORD = 20;
    private static final long BYTES_SET_ASIDE_PER_WORD = 12;
    private static final long JVM_BYTES = 64L << 20;
    private static final long AMPLE_HEAP = 1L << 30;

    InputStream in;
    OutputStream out;
    private final String file;
    private final byte[] outOfMemory;
    private String[] arguments;
    private OutputStream errors;
    private int status = RUNNING;

    protected Program(String file) {
        this.file = file;
        outOfMemory = report("out of memory");
    }

    /** The compiled program. */
    protected abstract void start(String[] arguments);

    /** Runs as the whole process. */
    protected final void launch(String[] arguments) throws InterruptedException {
        // This loads the classes that halting needs, while there is memory for them.
        Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
        int status = execute(arguments, System.in, new FileOutputStream(FileDescriptor.out), System.err);
        // Unlike exit, this needs no more memory.
        if (status != 0) {
            Runtime.getRuntime().halt(status);
        }
    }

    /** Runs with these streams and gives the exit status. Each run needs a class loader of its own. */
    public final synchronized int execute(String[] arguments, InputStream in, OutputStream out, OutputStream errors)
            throws InterruptedException {
        this.arguments = arguments;
        this.in = in;
        this.out = new BufferedOutputStream(out, BUFFER_BYTES);
        this.errors = errors;
        current = this;
        startThread();
        for (flush(); status == RUNNING; flush()) {
            wait(FLUSH_MILLISECONDS);
            if (chore != null && status == RUNNING) chore.run();
        }
        return status;
    }

    @Override
    public final void run() {
        try {
            start(arguments);
            end(0, null);
        } catch (OutOfMemoryError error) {
            end(1, outOfMemory);
        } catch (StackOverflowError error) {
            Failure.stackExhausted();
        } catch (Throwable fault) {
            // A failure has ended the program already.
            end(1, report("this is a fault in the compiler; please report it: ".concat(fault.toString())));
        }
    }

    /** The first ending counts. */
    final synchronized void end(int status, byte[] report) {
        if (report == null) {
            flush();
        } else {
            Console.tryFlush();
        }
        if (this.status == RUNNING) {
            this.status = status;
            write(report);
            notifyAll();
        }
    }

    final byte[] report(String message) {
        return line(file.concat(": error: ").concat(message));
    }

    /**
     * Small enough for a runaway recursion to fail before Linux kills the process. A heap is a quarter of the
     * memory unless it is set, so only a small one calls for a closer look.
     */
    static int fullBudget() {
        long heap = Runtime.getRuntime().maxMemory();
        long spare = heap >= AMPLE_HEAP ? FULL_BUDGET : (memory() - heap - JVM_BYTES) / BYTES_SET_ASIDE_PER_WORD;
        return (int) Math.max(LEAST_BUDGET, Math.min(FULL_BUDGET, spare));
    }

    static long stackBytes(int budget) {
        return budget * BYTES_RESERVED_PER_WORD;
    }

    static byte[] line(String text) {
        return text.concat("\n").getBytes(UTF_8);
    }

    private void flush() {
        String problem = Console.tryFlush();
        if (problem != null) {
            end(1, report(problem));
        }
    }

    private void write(byte[] report) {
        try {
            if (report != null) {
                errors.write(report);
                errors.flush();
            }
        } catch (IOException ignored) {
            // The exit status is all that is left to say it with.
        }
    }

    private static long memory() {
        long container = Math.min(
                bytesIn("/sys/fs/cgroup/memory.max", 1), bytesIn("/sys/fs/cgroup/memory/memory.limit_in_bytes", 1));
        return Math.min(container, bytesIn("/proc/meminfo", 1024));
    }

    /** The number on a file's first line. Without one there is no limit. */
    private static long bytesIn(String path, long unit) {
        long number = 0;
        try {
            InputStream file = new FileInputStream(path);
            for (int next = file.read(); next >= ' '; next = file.read()) {
                number = next >= '0' && next <= '9' ? number * 10 + next - '0' : number;
            }
            file.close();
        } catch (IOException absent) {
            return Long.MAX_VALUE;
        }
        return number > 0 ? number * unit : Long.MAX_VALUE;
    }

    /** Asks for less stack until the system agrees. */
    private void startThread() {
        for (stackBudget = fullBudget(); stackBudget >= LEAST_BUDGET; stackBudget /= 4) {
            thread = new Thread(null, this, "pcf", stackBytes(stackBudget));
            thread.setDaemon(true);
            try {
                thread.start();
                return;
            } catch (OutOfMemoryError noRoomForStack) {
                continue;
            }
        }
        end(1, outOfMemory);
    }
}
