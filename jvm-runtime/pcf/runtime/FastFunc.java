package pcf.runtime;

import java.io.Serializable;
import java.util.function.Function;

/** A PCF function as a value. Each closure is a subclass, with a field for each capture. */
public abstract class FastFunc<A, B> implements Function<A, B>, Serializable {
    private static final long serialVersionUID = 1;

    protected FastFunc() {}

    @Override
    public String toString() {
        return "<fun>";
    }

    /** A closure that is told apart from many others by its tag. */
    public abstract static class Tagged<A, B> extends FastFunc<A, B> {
        private static final long serialVersionUID = 1;

        public final int tag;

        protected Tagged(int tag) {
            this.tag = tag;
        }
    }
}
