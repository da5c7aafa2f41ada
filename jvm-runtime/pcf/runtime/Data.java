package pcf.runtime;

import java.io.Serializable;

/** A value of one of a library's data types, or a tuple. It is immutable. */
public abstract class Data implements Serializable {
    private static final long serialVersionUID = 1;

    final Handle handle;

    protected Data(Handle handle) {
        this.handle = handle;
    }

    /** Like {@code ==} in PCF, so meeting a function or a lazy value is a {@link PcfException}. */
    @Override
    public final boolean equals(Object other) {
        return this == other
                || other instanceof Data
                        && other.getClass() == getClass()
                        && handle.codec.library.equal(formShared((Data) other), ((Data) other).formShared(this));
    }

    @Override
    public final int hashCode() {
        return Long.hashCode(handle.codec.library.hash(genericForm()));
    }

    /** Like {@code show} in PCF. */
    @Override
    public final String toString() {
        return handle.codec.library.show(handle.value);
    }

    protected final Object field(int shape, int index) {
        return ((DataCodec) handle.codec).fields(shape)[index].toJava(handle.codec.library.field(handle.value, index));
    }

    /** Like {@code compare} in PCF. The other is of the same type. */
    final long compare(Data other) {
        return handle.codec.library.compare(formShared(other), other.formShared(this));
    }

    private Object formShared(Data other) {
        return handle.codec == other.handle.codec ? handle.value : genericForm();
    }

    private Object genericForm() {
        DataCodec codec = (DataCodec) handle.codec;
        return codec.arguments.length == 0 ? handle.value : codec.generic().accept(this, "the value");
    }
}
