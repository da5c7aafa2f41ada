import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Verifies every class of every jar in the current folder, without running any, and prints how many. */
public final class Verify {
    private Verify() {}

    public static void main(String[] arguments) throws Exception {
        int classes = 0;
        for (File jar : new File(".").listFiles((folder, name) -> name.endsWith(".jar"))) {
            classes += verify(jar);
        }
        System.out.println(classes);
    }

    private static int verify(File jar) throws Exception {
        int classes = 0;
        try (ZipFile zip = new ZipFile(jar);
                URLClassLoader loader = new URLClassLoader(new URL[] {jar.toURI().toURL()}, null)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (entry.getName().endsWith(".class")) {
                    String name = entry.getName().replaceFirst("\\.class$", "").replace('/', '.');
                    // Reflection links the class, which verifies it.
                    loader.loadClass(name).getDeclaredMethods();
                    classes++;
                }
            }
        }
        return classes;
    }
}
