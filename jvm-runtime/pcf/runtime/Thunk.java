package pcf.runtime;

/** An expression that a lazy strategy has put off. It may stand wherever its value could. */
public abstract class Thunk extends Promise {
    private static final long serialVersionUID = 1;

    protected Thunk(int state) {
        super(state);
    }
}
