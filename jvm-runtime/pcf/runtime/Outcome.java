package pcf.runtime;

import java.io.Serializable;

/** How some work ended. As its fields are final, another thread can read it without a lock. */
public final class Outcome implements Serializable {
    private static final long serialVersionUID = 1;

    private final Object value;
    private final Throwable failure;

    private Outcome(Object value, Throwable failure) {
        this.value = value;
        this.failure = failure;
    }

    public static Outcome of(Promise work, int stack) {
        try {
            return new Outcome(work.compute(stack), null);
        } catch (Throwable failure) {
            return new Outcome(null, failure);
        }
    }

    /** Gives the value, or throws the very same exception, even one that is checked. */
    public Object get() {
        return failure == null ? value : Outcome.<RuntimeException>raise(failure);
    }

    boolean failed() {
        return failure != null;
    }

    @SuppressWarnings("unchecked")
    static <E extends Throwable> Object raise(Throwable failure) throws E {
        throw (E) failure;
    }
}
