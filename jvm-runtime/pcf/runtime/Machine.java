package pcf.runtime;

import java.io.IOException;
import java.io.RandomAccessFile;

/** Finds how much memory there is, so that a runaway recursion fails before Linux kills the process. */
final class Machine {
    private static final long JVM_BYTES = 64L << 20;

    private Machine() {}

    /** The words of stack that fit beside a heap of this many bytes, with a margin. */
    static long spareWords(long heap) {
        long container =
                Math.min(read("/sys/fs/cgroup/memory.max", 1), read("/sys/fs/cgroup/memory/memory.limit_in_bytes", 1));
        return (Math.min(container, read("/proc/meminfo", 1024)) - heap - JVM_BYTES) / 12;
    }

    /** The number on a file's first line, in bytes. Without one there is no limit. */
    private static long read(String path, long unit) {
        long number = 0;
        try (RandomAccessFile file = new RandomAccessFile(path, "r")) {
            for (int next = file.read(); next >= ' '; next = file.read()) {
                number = Character.isDigit(next) ? number * 10 + next - '0' : number;
            }
        } catch (IOException absent) {
            return Long.MAX_VALUE;
        }
        return number > 0 ? number * unit : Long.MAX_VALUE;
    }
}
