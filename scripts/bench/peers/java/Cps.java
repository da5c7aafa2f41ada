/** Calls to continuations go through a trampoline. */
final class Cps {
    interface Cont<R> {
        Step<R> apply(long value);
    }

    sealed interface Step<R> {}
    record Resume<R>(Cont<R> k, long value) implements Step<R> {}
    record Done<R>(R result) implements Step<R> {}

    static <R> Step<R> tak(long x, long y, long z, Cont<R> k) {
        for (; y < x; x--) {
            long x0 = x;
            Cont<R> k0 = k;
            k = a -> tak(y - 1, z, x0, b -> tak(z - 1, x0, y, c -> tak(a, b, c, k0)));
        }
        return new Resume<>(k, z);
    }

    static <R> R trampoline(Step<R> step) {
        while (step instanceof Resume<R> next) step = next.k.apply(next.value);
        return ((Done<R>) step).result;
    }

    static long run(long n) {
        return trampoline(Cps.<Long>tak(3 * n, 2 * n, n, r -> new Done<>(r)));
    }
}
