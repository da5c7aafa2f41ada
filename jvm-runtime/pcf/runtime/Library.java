package pcf.runtime;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * One compiled library, as the conversions see it. For compiled code only.
 *
 * <p>Only the library's own code knows how its values are laid out, so it has a method for each thing
 * that can be done to one. A constructor is known by a number, its shape.
 */
public abstract class Library implements Serializable {
    private static final long serialVersionUID = 1;

    static final int NIL = 0;
    static final int CONS = 1;
    static final int NONE = 2;
    static final int SOME = 3;

    private final transient Map<String, Codec> codecs = new ConcurrentHashMap<>();

    protected Library() {}

    /** The only codec for a type, which is written like {@code Function(List(Raw),Data0(Big))}. */
    public final Codec codec(String type) {
        Codec known = codecs.get(type);
        if (known == null) {
            int bracket = type.indexOf('(');
            String former = bracket < 0 ? type : type.substring(0, bracket);
            Codec[] arguments = codecs(bracket < 0 ? "" : type.substring(bracket + 1, type.length() - 1));
            codecs.putIfAbsent(type, Codec.create(former, new Codec.Type(this, type, arguments)));
            known = codecs.get(type);
        }
        return known;
    }

    public abstract long shapeOf(Object value);

    public abstract Object construct(long shape, Object[] fields);

    public abstract Object field(Object value, long index);

    public abstract Object apply(Object function, Object argument);

    public abstract Object force(Object promise);

    public abstract Object function(Callback callback);

    public abstract Object lazy(Callback callback);

    public abstract boolean equal(Object left, Object right);

    public abstract long compare(Object left, Object right);

    public abstract long hash(Object value);

    public abstract String show(Object value);

    public static long longAt(Object[] fields, long index) {
        return (Long) objectAt(fields, index);
    }

    public static boolean booleanAt(Object[] fields, long index) {
        return (Boolean) objectAt(fields, index);
    }

    public static String stringAt(Object[] fields, long index) {
        return (String) objectAt(fields, index);
    }

    public static Object objectAt(Object[] fields, long index) {
        return fields[(int) index];
    }

    /** With commas between them, and {@code #0#} for the first parameter of the constructor's type. */
    protected abstract String fieldTypes(int shape);

    protected abstract Data wrap(int shape, Handle handle);

    /** The codecs for types with commas between them. */
    final Codec[] codecs(String types) {
        List<Codec> found = new ArrayList<>();
        int start = 0;
        int depth = 0;
        for (int index = 0; start < types.length(); index++) {
            char character = index < types.length() ? types.charAt(index) : ',';
            depth += character == '(' ? 1 : character == ')' ? -1 : 0;
            if (character == ',' && depth == 0) {
                found.add(codec(types.substring(start, index)));
                start = index + 1;
            }
        }
        return found.toArray(new Codec[0]);
    }
}
