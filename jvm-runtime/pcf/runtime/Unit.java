package pcf.runtime;

/** The type of {@code ()}. */
public enum Unit {
    VALUE;

    @Override
    public String toString() {
        return "()";
    }
}
