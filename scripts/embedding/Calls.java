import com.acme.Pricing;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Times a small export against the same static method in Java, and counts what it allocates. */
public final class Calls {
    private static final int CALLS = 100_000_000;
    private static final int ROUNDS = 15;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private Calls() {}

    public static void main(String[] arguments) {
        long fastestJava = Long.MAX_VALUE;
        long fastestPcf = Long.MAX_VALUE;
        long allocated = 0;
        for (int round = 0; round < ROUNDS; round++) {
            long start = THREADS.getCurrentThreadCpuTime();
            long expected = callJava();
            long middle = THREADS.getCurrentThreadCpuTime();
            long before = allocatedBytes();
            long actual = callPcf();
            allocated = allocatedBytes() - before;
            fastestPcf = Math.min(fastestPcf, THREADS.getCurrentThreadCpuTime() - middle);
            fastestJava = Math.min(fastestJava, middle - start);
            if (actual != expected) {
                throw new AssertionError(actual + " is not " + expected);
            }
        }
        System.out.printf(
                "Java %.2f ns a call, PCF %.2f ns, ratio %.2f, %.2f bytes a call%n",
                (double) fastestJava / CALLS,
                (double) fastestPcf / CALLS,
                (double) fastestPcf / fastestJava,
                (double) allocated / CALLS);
    }

    /** Like PCF, it fails on overflow. */
    private static long tax(long price) {
        return Math.multiplyExact(price, 20L) / 100;
    }

    private static long callJava() {
        long sum = 0;
        for (int price = 0; price < CALLS; price++) {
            sum += tax(price);
        }
        return sum;
    }

    private static long callPcf() {
        long sum = 0;
        for (int price = 0; price < CALLS; price++) {
            sum += Pricing.tax(price);
        }
        return sum;
    }

    @SuppressWarnings("deprecation") // Its replacement is not in Java 8.
    private static long allocatedBytes() {
        return THREADS.getThreadAllocatedBytes(Thread.currentThread().getId());
    }
}
