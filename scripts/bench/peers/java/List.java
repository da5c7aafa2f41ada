import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/** An immutable linked list; null is the empty list. A tail is set only while its list is being built. */
final class List<A> {
    final A head;
    List<A> tail;

    List(A head, List<A> tail) {
        this.head = head;
        this.tail = tail;
    }

    static List<Long> range(long from, long to) {
        List<Long> result = null;
        for (long i = to; i >= from; i--) result = new List<>(i, result);
        return result;
    }

    static <A, B> B fold(BiFunction<B, A, B> f, B acc, List<A> xs) {
        for (; xs != null; xs = xs.tail) acc = f.apply(acc, xs.head);
        return acc;
    }

    static <A, B> List<B> map(Function<A, B> f, List<A> xs) {
        List<B> first = null, last = null;
        for (; xs != null; xs = xs.tail) {
            List<B> cell = new List<>(f.apply(xs.head), null);
            if (last == null) first = cell;
            else last.tail = cell;
            last = cell;
        }
        return first;
    }

    static <A> List<A> filter(Predicate<A> p, List<A> xs) {
        List<A> first = null, last = null;
        for (; xs != null; xs = xs.tail) {
            if (!p.test(xs.head)) continue;
            List<A> cell = new List<>(xs.head, null);
            if (last == null) first = cell;
            else last.tail = cell;
            last = cell;
        }
        return first;
    }

    static long length(List<?> xs) {
        long count = 0;
        for (; xs != null; xs = xs.tail) count++;
        return count;
    }

    static <A> List<A> reverse(List<A> xs) {
        List<A> result = null;
        for (; xs != null; xs = xs.tail) result = new List<>(xs.head, result);
        return result;
    }

    static <A> List<A> take(long count, List<A> xs) {
        Builder<A> result = new Builder<>();
        for (; count > 0 && xs != null; count--, xs = xs.tail) result.add(xs.head);
        return result.before(null);
    }

    static <A> List<A> drop(long count, List<A> xs) {
        for (; count > 0 && xs != null; count--) xs = xs.tail;
        return xs;
    }

    static <A> List<A> append(List<A> xs, List<A> ys) {
        Builder<A> result = new Builder<>();
        for (; xs != null; xs = xs.tail) result.add(xs.head);
        return result.before(ys);
    }

    /** Builds a list from its first element on, in a loop. */
    static final class Builder<A> {
        private List<A> first, last;

        void add(A x) {
            List<A> cell = new List<>(x, null);
            if (last == null) first = cell;
            else last.tail = cell;
            last = cell;
        }

        List<A> before(List<A> rest) {
            if (last == null) return rest;
            last.tail = rest;
            return first;
        }
    }
}
