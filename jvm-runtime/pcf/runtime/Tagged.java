package pcf.runtime;

import java.io.Serializable;

/** Data whose constructor is told apart from many others by its tag. */
public abstract class Tagged implements Serializable {
    private static final long serialVersionUID = 1;

    public final int tag;

    protected Tagged(int tag) {
        this.tag = tag;
    }
}
