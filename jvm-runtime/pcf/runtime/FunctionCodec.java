package pcf.runtime;

import java.util.function.BiFunction;
import java.util.function.Function;

/** A function crosses inside a wrapper that converts its argument and its result. */
@SuppressWarnings({"unchecked", "serial"}) // A function can be serialized if all that it holds can be.
final class FunctionCodec extends Codec {
    private static final long serialVersionUID = 1;

    FunctionCodec(Type type) {
        super(type);
    }

    @Override
    public Object toJava(Object value) {
        return new Outgoing(new Handle(this, value));
    }

    @Override
    Object accept(Object object, String name) {
        if (object instanceof Outgoing && ((Outgoing) object).handle.codec == this) {
            return ((Outgoing) object).handle.value;
        }
        return library.function(new Incoming(this, (Function<Object, ?>) object, name));
    }

    private static Object result(Codec codec, Object result, String name) {
        return codec.fromJava(result, result == null ? "the result of " + name : name);
    }

    /** A {@link BiFunction}, which only ever goes in. */
    static final class OfTwo extends Codec {
        private static final long serialVersionUID = 1;

        OfTwo(Type type) {
            super(type);
        }

        @Override
        Object accept(Object object, String name) {
            return library.function(new Curried(this, (BiFunction<Object, Object, ?>) object, name, null));
        }
    }

    private static final class Outgoing extends FastFunc<Object, Object> {
        private static final long serialVersionUID = 1;

        final Handle handle;

        Outgoing(Handle handle) {
            this.handle = handle;
        }

        @Override
        public Object apply(Object argument) {
            Codec codec = handle.codec;
            Object result = codec.library.apply(handle.value, codec.arguments[0].fromJava(argument, "the argument"));
            return codec.arguments[1].toJava(result);
        }
    }

    private static final class Incoming extends Callback {
        private static final long serialVersionUID = 1;

        private final Codec codec;
        private final Function<Object, ?> function;
        private final String name;

        Incoming(Codec codec, Function<Object, ?> function, String name) {
            this.codec = codec;
            this.function = function;
            this.name = name;
        }

        @Override
        Object run(Object argument) {
            return result(codec.arguments[1], function.apply(codec.arguments[0].toJava(argument)), name);
        }
    }

    private static final class Curried extends Callback {
        private static final long serialVersionUID = 1;

        private final Codec codec;
        private final BiFunction<Object, Object, ?> function;
        private final String name;
        /** Null until it has arrived. */
        private final Object first;

        Curried(Codec codec, BiFunction<Object, Object, ?> function, String name, Object first) {
            this.codec = codec;
            this.function = function;
            this.name = name;
            this.first = first;
        }

        @Override
        Object run(Object argument) {
            if (first == null) {
                return codec.library.function(new Curried(codec, function, name, codec.arguments[0].toJava(argument)));
            }
            return result(codec.arguments[2], function.apply(first, codec.arguments[1].toJava(argument)), name);
        }
    }
}
