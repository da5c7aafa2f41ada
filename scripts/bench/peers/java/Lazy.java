import java.util.function.Supplier;

final class Lazy<A> {
    private Supplier<A> thunk;
    private A value;

    Lazy(Supplier<A> thunk) {
        this.thunk = thunk;
    }

    A force() {
        if (thunk != null) {
            value = thunk.get();
            thunk = null;
        }
        return value;
    }
}
