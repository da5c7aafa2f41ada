package pcf.runtime;

import java.io.Serializable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Converts the values of one type between a library's form and Java's. For compiled code only. */
public class Codec implements Serializable {
    private static final long serialVersionUID = 1;

    final transient Library library;
    final transient Codec[] arguments;
    final transient Type type;

    Codec(Type type) {
        this.library = type.library;
        this.arguments = type.arguments;
        this.type = type;
    }

    /** This class itself serves the types that are the same on both sides. */
    public Object toJava(Object value) {
        return value;
    }

    /** A refusal calls the object by this name. */
    public final Object fromJava(Object object, String name) {
        if (object == null) {
            throw new NullPointerException(name + " must not be null");
        }
        return accept(object, name);
    }

    Object accept(Object object, String name) {
        return object;
    }

    final Object writeReplace() {
        return type;
    }

    static Codec create(String former, Type type) {
        switch (former) {
            case "Raw":
                return new Codec(type);
            case "Big":
            case "Nat":
                return new OfNumber(type, former.equals("Nat"));
            case "List":
                return new OfList(type);
            case "Option":
                return new OfOption(type);
            case "Lazy":
                return new LazyCodec(type);
            case "Function":
                return new FunctionCodec(type);
            case "BiFunction":
                return new FunctionCodec.OfTwo(type);
            default:
                return new DataCodec(type, former);
        }
    }

    /** What a codec is made from, and its serial form. */
    static final class Type implements Serializable {
        private static final long serialVersionUID = 1;

        final Library library;
        final String text;
        final transient Codec[] arguments;

        Type(Library library, String text, Codec[] arguments) {
            this.library = library;
            this.text = text;
            this.arguments = arguments;
        }

        private Object readResolve() {
            return library.codec(text);
        }
    }

    private static final class OfNumber extends Codec {
        private static final long serialVersionUID = 1;

        private final boolean natural;

        OfNumber(Type type, boolean natural) {
            super(type);
            this.natural = natural;
        }

        @Override
        public Object toJava(Object value) {
            return Big.widen(value);
        }

        @Override
        Object accept(Object object, String name) {
            BigInteger number = (BigInteger) object;
            if (natural && number.signum() < 0) {
                throw new IllegalArgumentException(name + " must not be negative");
            }
            return Big.narrow(number);
        }
    }

    private static final class OfList extends Codec {
        private static final long serialVersionUID = 1;

        OfList(Type type) {
            super(type);
        }

        @Override
        public Object toJava(Object value) {
            List<Object> elements = new ArrayList<>();
            for (Object rest = value; library.shapeOf(rest) == Library.CONS; rest = library.field(rest, 1)) {
                elements.add(arguments[0].toJava(library.field(rest, 0)));
            }
            return Collections.unmodifiableList(elements);
        }

        @Override
        Object accept(Object object, String name) {
            Object[] elements = ((List<?>) object).toArray();
            String elementName = "an element of ".concat(name);
            Object[] fields = {null, library.construct(Library.NIL, elements)};
            for (int index = elements.length - 1; index >= 0; index--) {
                fields[0] = arguments[0].fromJava(elements[index], elementName);
                fields[1] = library.construct(Library.CONS, fields);
            }
            return fields[1];
        }
    }

    private static final class OfOption extends Codec {
        private static final long serialVersionUID = 1;

        OfOption(Type type) {
            super(type);
        }

        @Override
        public Object toJava(Object value) {
            boolean present = library.shapeOf(value) == Library.SOME;
            return present ? Optional.of(arguments[0].toJava(library.field(value, 0))) : Optional.empty();
        }

        @Override
        Object accept(Object object, String name) {
            Optional<?> option = (Optional<?>) object;
            if (!option.isPresent()) {
                return library.construct(Library.NONE, new Object[0]);
            }
            return library.construct(Library.SOME, new Object[] {arguments[0].fromJava(option.get(), name)});
        }
    }
}
