package pcf.runtime;

/**
 * The results of one pure function's recursive calls, for the span of its outermost call.
 *
 * <p>Most recursion never repeats a call, so the table starts asleep, at the cost of a countdown. Once awake it
 * grows for as long as it is being hit. If it is not, it sleeps again, for long enough that the trial was cheap.
 */
public final class Memo {
    /** Four numbers of the key, the result, and whether the entry is in use. */
    private static final int WIDTH = 6;
    private static final int FIRST_CAPACITY = 128;
    private static final int SHORTEST_SLEEP = 1 << 10;
    private static final int LONGEST_FIRST_SLEEP = 1 << 20;
    /** Calls slept through for each entry of a table that was of no use. */
    private static final int SLEEP_PER_ENTRY = 512;

    /** Rises while tables are of no use, so that many short calls do not each try one. A race on it is harmless. */
    private static int firstSleep = SHORTEST_SLEEP;

    /** Saves a program that makes many short calls from allocating for each. */
    private static final Memo SPARE = new Memo();

    private boolean isBorrowed;
    private long countdown = firstSleep;
    private long[] numbers;
    private Object[] objects;
    private int capacity;
    private int hits;
    private int kept;
    private long found;

    private Memo() {}

    public static Memo open() {
        return new Memo();
    }

    /** Like {@link #open}, for code that runs on one thread. */
    public static Memo borrow() {
        return SPARE.lend();
    }

    Memo lend() {
        if (isBorrowed) return new Memo();
        isBorrowed = true;
        countdown = firstSleep;
        return this;
    }

    public static void giveBack(Memo memo) {
        memo.isBorrowed = false;
        if (memo.capacity == 0) return;
        memo.numbers = null;
        memo.objects = null;
        memo.capacity = memo.hits = memo.kept = 0;
    }

    public static boolean isAwake(Memo memo) {
        return --memo.countdown < 0;
    }

    public static boolean find(Memo memo, long a, long b, long c, long d, Object x, Object y) {
        if (memo.capacity == 0) memo.resize(FIRST_CAPACITY);
        int entry = memo.entry(a, b, c, d, x, y);
        long[] numbers = memo.numbers;
        int at = entry * WIDTH;
        if (numbers[at + 5] == 0 || numbers[at] != a || numbers[at + 1] != b || numbers[at + 2] != c) return false;
        if (numbers[at + 3] != d || x != memo && (memo.objects[2 * entry] != x || memo.objects[2 * entry + 1] != y)) {
            return false;
        }
        memo.found = numbers[at + 4];
        memo.hits++;
        return true;
    }

    public static long found(Memo memo) {
        return memo.found;
    }

    /** A key without objects has the table itself in their place. */
    public static void keep(Memo memo, long a, long b, long c, long d, Object x, Object y, long result) {
        memo.put(a, b, c, d, x, y, result);
        if (++memo.kept >= memo.capacity / 2) memo.review();
    }

    private void review() {
        boolean isUseful = hits >= kept / 8;
        firstSleep = isUseful ? SHORTEST_SLEEP : Math.min(2 * firstSleep, LONGEST_FIRST_SLEEP);
        if (!isUseful) countdown = (long) capacity * SLEEP_PER_ENTRY;
        hits = 0;
        kept = 0;
        // An entry takes at most 64 bytes, so this is a sixteenth of the heap.
        if (2L * capacity <= Math.min(1 << 22, Runtime.getRuntime().maxMemory() >> 10)) resize(2 * capacity);
    }

    private void resize(int newCapacity) {
        long[] old = numbers;
        Object[] oldObjects = objects;
        int oldCapacity = capacity;
        numbers = new long[newCapacity * WIDTH];
        objects = new Object[newCapacity * 2];
        capacity = newCapacity;
        for (int entry = 0, at = 0; entry < oldCapacity; entry++, at += WIDTH) {
            if (old[at + 5] == 0) continue;
            Object x = old[at + 5] == 1 ? this : oldObjects[2 * entry];
            Object y = old[at + 5] == 1 ? this : oldObjects[2 * entry + 1];
            put(old[at], old[at + 1], old[at + 2], old[at + 3], x, y, old[at + 4]);
        }
    }

    private void put(long a, long b, long c, long d, Object x, Object y, long result) {
        int entry = entry(a, b, c, d, x, y);
        int at = entry * WIDTH;
        numbers[at] = a;
        numbers[at + 1] = b;
        numbers[at + 2] = c;
        numbers[at + 3] = d;
        numbers[at + 4] = result;
        numbers[at + 5] = x == this ? 1 : 2;
        if (x == this) return;
        objects[2 * entry] = x;
        objects[2 * entry + 1] = y;
    }

    private int entry(long a, long b, long c, long d, Object x, Object y) {
        long hash = ((a * 0x1F3D5B79L + b) * 0x2545F491L + c) * 0x61C88647L + d;
        if (x != this) hash = (hash * 0x1F3D5B79L + System.identityHashCode(x)) * 0x2545F491L + System.identityHashCode(y);
        return (int) (hash * 0x9E3779B97F4A7C15L >>> 40) & capacity - 1;
    }
}
