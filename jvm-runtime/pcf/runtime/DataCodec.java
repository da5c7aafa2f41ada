package pcf.runtime;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Data crosses inside a {@link Data}, and its fields are converted as Java reads them.
 *
 * <p>Generic code, such as a factory, holds Java's objects as they are. So a {@code Tree (List Int)} has
 * two forms, with the library's lists in it or Java's, and is rebuilt if it goes where the other is wanted.
 */
final class DataCodec extends Codec {
    private static final long serialVersionUID = 1;

    private final transient String former;
    private final transient Map<Integer, Codec[]> fields = new ConcurrentHashMap<>();

    DataCodec(Type type, String former) {
        super(type);
        this.former = former;
    }

    @Override
    public Object toJava(Object value) {
        return library.wrap((int) library.shapeOf(value), new Handle(this, value));
    }

    @Override
    Object accept(Object object, String name) {
        Handle handle = ((Data) object).handle;
        if (handle.codec == this) {
            return handle.value;
        }
        if (!isSameType(handle.codec, this)) {
            throw new ClassCastException(name + " must not be a " + object.getClass().getName());
        }
        return rebuild(new Task(handle.value, (DataCodec) handle.codec, this), name);
    }

    /** The form that holds Java's objects as they are. */
    Codec generic() {
        return library.codec(former + "(" + String.join(",", Collections.nCopies(arguments.length, "Raw")) + ")");
    }

    Codec[] fields(int shape) {
        Codec[] known = fields.get(shape);
        if (known == null) {
            String types = library.fieldTypes(shape);
            for (int index = 0; index < arguments.length; index++) {
                types = types.replace("#" + index + "#", arguments[index].type.text);
            }
            known = library.codecs(types);
            fields.put(shape, known);
        }
        return known;
    }

    static boolean isSameType(Codec left, Codec right) {
        return left instanceof DataCodec
                && right instanceof DataCodec
                && left.library == right.library
                && ((DataCodec) left).former.equals(((DataCodec) right).former);
    }

    /** Keeps its own stack, since the data may be deep, and builds what is shared only once. */
    private Object rebuild(Task whole, String name) {
        Map<Object, Task> finished = new IdentityHashMap<>();
        Deque<Task> path = new ArrayDeque<>(Collections.singleton(whole));
        while (!path.isEmpty()) {
            Task task = path.peek();
            Task part = task.advance(finished, name);
            if (part == null) {
                task.result = library.construct(task.shape, task.built);
                finished.put(path.pop().value, task);
            } else {
                path.push(part);
            }
        }
        return whole.result;
    }

    /** One object that is being rebuilt. */
    private static final class Task {
        final Object value;
        final DataCodec from;
        final DataCodec to;
        final int shape;
        final Object[] built;
        int next;
        Task part;
        Object result;

        Task(Object value, DataCodec from, DataCodec to) {
            this.value = value;
            this.from = from;
            this.to = to;
            this.shape = (int) from.library.shapeOf(value);
            this.built = new Object[from.fields(shape).length];
        }

        /** Converts fields until one must be rebuilt first, and gives its task. Gives null at the end. */
        Task advance(Map<Object, Task> finished, String name) {
            if (part != null) {
                built[next++] = part.result;
            }
            for (; next < built.length; next++) {
                Object field = from.library.field(value, next);
                Codec source = from.fields(shape)[next];
                Codec target = to.fields(shape)[next];
                Task earlier = finished.get(field);
                if (source == target) {
                    built[next] = field;
                } else if (!isSameType(source, target)) {
                    built[next] = target.fromJava(source.toJava(field), name);
                } else if (earlier != null && earlier.from == source && earlier.to == target) {
                    built[next] = earlier.result;
                } else {
                    part = new Task(field, (DataCodec) source, (DataCodec) target);
                    return part;
                }
            }
            return null;
        }
    }
}
