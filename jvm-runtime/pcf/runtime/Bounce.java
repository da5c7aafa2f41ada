package pcf.runtime;

/** A tail call that a function returns instead of making, so that a cycle of them takes no stack. */
public abstract class Bounce extends Promise {
    private static final long serialVersionUID = 1;

    protected Bounce(int state) {
        super(state);
    }

    /** Makes calls until one gives a value. */
    public static Object finish(Object result, int stack) {
        while (result instanceof Bounce) {
            result = ((Bounce) result).compute(stack);
        }
        return result;
    }
}
