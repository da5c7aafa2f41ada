package pcf.runtime;

import java.util.Objects;
import java.util.function.Supplier;

/** A value that is computed at most once, when it is first needed. Any thread may force it. */
public abstract class Lazy<A> extends Promise implements Supplier<A> {
    private static final long serialVersionUID = 1;

    protected Lazy(int state) {
        super(state);
    }

    /** Puts off a call of the supplier. The result can be serialized if it is forced, or the supplier can be. */
    public static <A> Lazy<A> create(Supplier<? extends A> supplier) {
        return new Supplied<>(Objects.requireNonNull(supplier, "supplier"));
    }

    /** Gives the value, waiting if another thread is computing it. A failure is thrown again each time. */
    @SuppressWarnings("unchecked")
    public final A force() {
        return (A) SharedForcing.force(this, Stack.SEGMENT, null, 0);
    }

    /** The same as {@link #force}. */
    @Override
    public final A get() {
        return force();
    }

    /** Whether it has neither a value nor a failure yet. */
    public final boolean isDelayed() {
        return outcome() == null;
    }

    /** Whether it has a value. */
    public final boolean isForced() {
        Outcome outcome = outcome();
        return outcome != null && !outcome.failed();
    }

    /** Whether it has failed. */
    public final boolean isException() {
        Outcome outcome = outcome();
        return outcome != null && outcome.failed();
    }

    @Override
    public String toString() {
        return "<lazy>";
    }

    /** Null until it has one. */
    synchronized Outcome outcome() {
        return value instanceof Outcome ? (Outcome) value : null;
    }

    private static final class Supplied<A> extends Lazy<A> {
        private static final long serialVersionUID = 1;

        private Supplier<? extends A> supplier;

        Supplied(Supplier<? extends A> supplier) {
            super(DELAYED);
            this.supplier = supplier;
        }

        @Override
        protected Object compute(int stack) {
            Supplier<? extends A> once = supplier;
            supplier = null;
            return Objects.requireNonNull(once.get(), "the supplier of a lazy value gave null");
        }
    }
}
