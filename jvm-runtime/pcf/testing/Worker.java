package pcf.testing;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Runs compiled programs one after another for {@code pcf test}, each in a class loader of its own.
 *
 * <p>A request on standard input is the main class, the arguments, the program's input, and the classes by name.
 * A list starts with its length, and so do bytes; text is UTF-8. {@link Channel} describes the replies.
 */
public final class Worker implements Runnable {
    private static final int INTERNAL_ERROR = 70;
    private static final long UNWIND_MILLISECONDS = 100;
    private static final ThreadGroup PROGRAMS = new ThreadGroup("programs");
    /** A class of the runtime has the same bytes in every program, so checking it once is enough. */
    private static final Set<String> VERIFIED_RUNTIME = new HashSet<>();

    private final String mainClass;
    private final String[] arguments;
    private final byte[] input;
    private final Map<String, byte[]> classes = new HashMap<>();

    private Worker(DataInputStream request) throws IOException {
        mainClass = readText(request);
        arguments = new String[request.readInt()];
        for (int index = 0; index < arguments.length; index++) {
            arguments[index] = readText(request);
        }
        input = readBytes(request);
        for (int count = request.readInt(); count > 0; count--) {
            classes.put(readText(request), readBytes(request));
        }
    }

    /** Keeps reading while a program runs, so that the JVM ends with its parent, however that ends. */
    public static void main(String[] unused) {
        DataInputStream requests = new DataInputStream(new BufferedInputStream(System.in));
        try {
            Channel.READY.write(0);
            while (true) {
                new Thread(PROGRAMS, new Worker(requests)).start();
            }
        } catch (IOException endOfInput) {
            Runtime.getRuntime().halt(0);
        }
    }

    @Override
    public void run() {
        try {
            int status = execute();
            if (!othersEnd()) {
                Channel.SPENT.write(0);
            }
            Channel.EXIT.write(status);
        } catch (IOException | InterruptedException problem) {
            Runtime.getRuntime().halt(INTERNAL_ERROR);
        }
    }

    private int execute() throws IOException {
        try {
            Class<?> main = load();
            Constructor<?> constructor = main.getDeclaredConstructor();
            constructor.setAccessible(true);
            Class<?>[] types = {String[].class, InputStream.class, OutputStream.class, OutputStream.class};
            Method execute = main.getMethod("execute", types);
            InputStream in = new ByteArrayInputStream(input);
            return (Integer) execute.invoke(constructor.newInstance(), arguments, in, Channel.STDOUT, Channel.STDERR);
        } catch (ReflectiveOperationException | LinkageError problem) {
            Throwable cause = problem.getCause() == null ? problem : problem.getCause();
            Channel.STDERR.write(cause.toString().getBytes(StandardCharsets.UTF_8));
            return INTERNAL_ERROR;
        }
    }

    /** Loads and verifies every class, whether or not this run would reach it. */
    private Class<?> load() throws ClassNotFoundException {
        ClassLoader loader = new ClassLoader(null) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] bytes = classes.get(name);
                if (bytes == null) {
                    throw new ClassNotFoundException(name);
                }
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
        for (String name : classes.keySet()) {
            if (!name.startsWith("pcf.runtime.") || VERIFIED_RUNTIME.add(name)) {
                // Reflection links a class without initialising it.
                loader.loadClass(name).getDeclaredConstructors();
            }
        }
        return loader.loadClass(mainClass);
    }

    /** A failure is reported before its stack unwinds, and a deep one must not slow the next program down. */
    private static boolean othersEnd() throws InterruptedException {
        Thread[] threads = new Thread[PROGRAMS.activeCount() + 1];
        for (int index = PROGRAMS.enumerate(threads) - 1; index >= 0; index--) {
            if (threads[index] != Thread.currentThread()) {
                threads[index].join(UNWIND_MILLISECONDS);
            }
        }
        return PROGRAMS.activeCount() == 1;
    }

    private static String readText(DataInputStream request) throws IOException {
        return new String(readBytes(request), StandardCharsets.UTF_8);
    }

    private static byte[] readBytes(DataInputStream request) throws IOException {
        byte[] bytes = new byte[request.readInt()];
        request.readFully(bytes);
        return bytes;
    }
}
