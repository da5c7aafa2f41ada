package pcf.runtime;

import java.util.HashMap;
import java.util.Map;

/**
 * Forces the promises of a library, once among threads.
 *
 * <p>A promise's {@code value} is null, then the {@link Claim} of whoever runs it, then its {@link Outcome}.
 * No monitor is held while it runs, because a deep recursion moves from thread to thread.
 */
public final class SharedForcing {
    /** The promise that each blocked caller waits for. */
    private static final Map<Thread, Promise> AWAITED = new HashMap<>();

    private SharedForcing() {}

    public static Object force(Promise promise, int stack, String file, int line) {
        Object known = promise.value;
        return known instanceof Outcome ? ((Outcome) known).get() : run(promise, stack, file, line);
    }

    public static Object demand(Object value, int stack, String file, int line) {
        return value instanceof Thunk ? force((Thunk) value, stack, file, line) : value;
    }

    private static Object run(Promise promise, int stack, String file, int line) {
        if (promise.state == Promise.REPEATED) {
            return promise.compute(stack);
        }
        Outcome outcome = claim(promise, file, line);
        return (outcome == null ? settle(promise, Outcome.of(promise, stack)) : outcome).get();
    }

    /** Gives null if the caller is to run the promise, and otherwise waits for its outcome. */
    private static Outcome claim(Promise promise, String file, int line) {
        Thread caller = Stack.caller();
        synchronized (promise) {
            if (promise.value == null) {
                promise.value = new Claim(caller);
                return null;
            }
            if (promise.value instanceof Claim) {
                if (((Claim) promise.value).owner == caller && promise.state == Promise.REENTRANT) {
                    return null;
                }
                if (!await(promise, caller)) {
                    throw promise.circular(file, line);
                }
            }
            return (Outcome) promise.value;
        }
    }

    private static Outcome settle(Promise promise, Outcome outcome) {
        synchronized (promise) {
            if (promise.value instanceof Claim) {
                if (((Claim) promise.value).awaited) {
                    promise.notifyAll();
                }
                promise.value = outcome;
            }
            return (Outcome) promise.value;
        }
    }

    /** Gives false if the wait would never end, because the promise's owner is, or waits for, the caller. */
    private static boolean await(Promise promise, Thread caller) {
        synchronized (AWAITED) {
            for (Promise next = promise; next != null; ) {
                Object claim = next.value;
                Thread owner = claim instanceof Claim ? ((Claim) claim).owner : null;
                if (owner == caller) {
                    return false;
                }
                next = AWAITED.get(owner);
            }
            AWAITED.put(caller, promise);
        }
        waitForOutcome(promise);
        synchronized (AWAITED) {
            AWAITED.remove(caller);
        }
        return true;
    }

    /** Like entering a monitor, this leaves an interrupt for later. */
    private static void waitForOutcome(Promise promise) {
        boolean interrupted = false;
        ((Claim) promise.value).awaited = true;
        while (promise.value instanceof Claim) {
            try {
                promise.wait();
            } catch (InterruptedException interrupt) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private static final class Claim {
        final Thread owner;
        boolean awaited;

        Claim(Thread owner) {
            this.owner = owner;
        }
    }
}
