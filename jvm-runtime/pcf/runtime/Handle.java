package pcf.runtime;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A library's value that Java holds, and its type. For compiled code only.
 *
 * <p>Java's serialization recurses, so a value that may be deep is written and read on a large stack.
 */
public final class Handle implements Serializable {
    private static final long serialVersionUID = 1;

    /** This many objects can be serialized on any thread's stack, however they nest. */
    private static final int FEW_OBJECTS = 48;

    private static final ClassValue<List<Field>> REFERENCES = new ClassValue<List<Field>>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> references = new ArrayList<>();
            for (Class<?> owner = type; owner != Object.class; owner = owner.getSuperclass()) {
                for (Field field : owner.getDeclaredFields()) {
                    if (!field.getType().isPrimitive() && !Modifier.isStatic(field.getModifiers())) {
                        field.setAccessible(true);
                        references.add(field);
                    }
                }
            }
            return references;
        }
    };

    final Codec codec;
    transient Object value;

    Handle(Codec codec, Object value) {
        this.codec = codec;
        this.value = value;
    }

    private void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        boolean small = isSmall();
        out.writeBoolean(small);
        transfer(small, () -> {
            out.writeObject(value);
            return value;
        });
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        value = transfer(in.readBoolean(), in::readObject);
    }

    private static Object transfer(boolean small, Transfer transfer) {
        Promise work = new Work(transfer);
        return small ? work.compute(0) : Stack.onLargeStack(work);
    }

    private boolean isSmall() {
        List<Object> reached = new ArrayList<>(Collections.singleton(value));
        for (int index = 0; index < reached.size() && reached.size() <= FEW_OBJECTS; index++) {
            addParts(reached.get(index), reached);
        }
        return reached.size() <= FEW_OBJECTS;
    }

    /** Looks only inside the library's own objects and its promises. */
    private void addParts(Object object, List<Object> reached) {
        String library = codec.library.getClass().getName();
        String prefix = library.substring(0, library.lastIndexOf('$'));
        if (object instanceof Object[]) {
            Collections.addAll(reached, (Object[]) object);
        } else if (object instanceof Outcome || object != null && object.getClass().getName().startsWith(prefix)) {
            for (Field field : REFERENCES.get(object.getClass())) {
                reached.add(transfer(true, () -> field.get(object)));
            }
        }
    }

    private interface Transfer {
        Object run() throws IOException, ReflectiveOperationException;
    }

    @SuppressWarnings("serial") // It is never serialized.
    private static final class Work extends Promise {
        private final Transfer transfer;

        Work(Transfer transfer) {
            super(REPEATED);
            this.transfer = transfer;
        }

        @Override
        protected Object compute(int stack) {
            try {
                return transfer.run();
            } catch (IOException | ReflectiveOperationException failure) {
                return Outcome.<RuntimeException>raise(failure);
            }
        }
    }
}
