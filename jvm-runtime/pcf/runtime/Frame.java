package pcf.runtime;

/** The variables that are shared by the pieces of a function that was too large for one method. */
public final class Frame {
    private final long[] numbers;
    private final Object[] objects;

    private Frame(int numbers, int objects) {
        this.numbers = new long[numbers];
        this.objects = new Object[objects];
    }

    public static Object create(long numbers, long objects) {
        return new Frame((int) numbers, (int) objects);
    }

    public static long getLong(Object frame, long index) {
        return ((Frame) frame).numbers[(int) index];
    }

    public static void setLong(Object frame, long index, long value) {
        ((Frame) frame).numbers[(int) index] = value;
    }

    public static Object get(Object frame, long index) {
        return ((Frame) frame).objects[(int) index];
    }

    public static void set(Object frame, long index, Object value) {
        ((Frame) frame).objects[(int) index] = value;
    }

    /** Reads for the last time, so that the frame keeps nothing dead alive. */
    public static Object take(Object frame, long index) {
        Object value = get(frame, index);
        set(frame, index, null);
        return value;
    }
}
