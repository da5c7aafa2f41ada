package pcf.runtime;

import java.io.Serializable;

/** Work that is put off. The compiler writes a subclass for each, with a field for each capture. */
public abstract class Promise implements Serializable {
    private static final long serialVersionUID = 1;

    /** Runs once. */
    static final int DELAYED = 0;
    /** May run again while it runs; the first result stays. */
    static final int REENTRANT = 1;
    /** Runs at each demand. */
    static final int REPEATED = 2;
    static final int RUNNING = 3;
    static final int FORCED = 4;

    int state;
    Object value;

    Promise(int state) {
        this.state = state;
    }

    /** Does the work, with this much of the stack's budget left. */
    protected abstract Object compute(int stack);

    /** What a failure calls it. */
    protected String name() {
        return "lazy value";
    }

    final RuntimeException circular(String file, int line) {
        return Failure.at(name() + " is defined in terms of itself", file, line);
    }
}
