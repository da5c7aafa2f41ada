package pcf.runtime;

/** A lazy value crosses inside another, which forces it and converts its value. */
final class LazyCodec extends Codec {
    private static final long serialVersionUID = 1;

    LazyCodec(Type type) {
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
        return library.lazy(new Incoming(arguments[0], (Lazy<?>) object, name));
    }

    private static final class Outgoing extends Lazy<Object> {
        private static final long serialVersionUID = 1;

        final Handle handle;
        /** So that each force gives the same object. */
        private transient volatile Object converted;

        Outgoing(Handle handle) {
            super(REPEATED);
            this.handle = handle;
        }

        /** The library's promise decides who runs it, and keeps any failure. */
        @Override
        protected Object compute(int stack) {
            if (converted == null) {
                keep(handle.codec.arguments[0].toJava(handle.codec.library.force(handle.value)));
            }
            return converted;
        }

        private synchronized void keep(Object first) {
            if (converted == null) {
                converted = first;
            }
        }

        @Override
        Outcome outcome() {
            return ((Lazy<?>) handle.value).outcome();
        }
    }

    private static final class Incoming extends Callback {
        private static final long serialVersionUID = 1;

        private final Codec codec;
        private final Lazy<?> lazy;
        private final String name;

        Incoming(Codec codec, Lazy<?> lazy, String name) {
            this.codec = codec;
            this.lazy = lazy;
            this.name = name;
        }

        @Override
        Object run(Object unit) {
            return codec.fromJava(lazy.force(), name);
        }
    }
}
