package pcf.runtime;

/** Forces the promises of a program, whose threads share none, and which ends at its first failure. */
public final class Forcing {
    private Forcing() {}

    public static Object force(Promise promise, int stack, String file, int line) {
        if (promise.state != Promise.DELAYED) {
            return promise.state == Promise.FORCED ? promise.value : forceAgain(promise, stack, file, line);
        }
        promise.state = Promise.RUNNING;
        Object value = promise.compute(stack);
        promise.value = value;
        promise.state = Promise.FORCED;
        return value;
    }

    public static Object demand(Object value, int stack, String file, int line) {
        return value instanceof Thunk ? force((Thunk) value, stack, file, line) : value;
    }

    private static Object forceAgain(Promise promise, int stack, String file, int line) {
        if (promise.state == Promise.RUNNING) {
            throw promise.circular(file, line);
        }
        Object value = promise.compute(stack);
        if (promise.state == Promise.REENTRANT) {
            promise.value = value;
            promise.state = Promise.FORCED;
        }
        return promise.state == Promise.FORCED ? promise.value : value;
    }
}
