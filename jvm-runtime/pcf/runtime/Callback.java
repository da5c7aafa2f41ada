package pcf.runtime;

import java.io.Serializable;

/** Java code that a library's closure or promise stands for. For compiled code only. */
public abstract class Callback implements Serializable {
    private static final long serialVersionUID = 1;

    Callback() {}

    public static Object call(Callback callback, Object argument) {
        return callback.run(argument);
    }

    /** Both the argument and the result are in the library's form. */
    abstract Object run(Object argument);
}
