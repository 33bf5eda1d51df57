package invar.agent;

import invar.agent.values.FieldAccess;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.Attributes.Name;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Collectors;

/** Gives packages the titles and versions of their jar, where they are loaded from a folder. */
final class Manifests {
    private Manifests() {}

    static void definePackagesOf(String file) throws IOException, ReflectiveOperationException {
        try (JarFile jar = new JarFile(file)) {
            Manifest manifest = jar.getManifest();
            if (manifest != null) {
                for (String name : packagesIn(jar)) {
                    define(name, manifest.getMainAttributes());
                }
            }
        }
    }

    private static Set<String> packagesIn(JarFile jar) {
        return jar.stream()
                .map(JarEntry::getName)
                .filter(path -> path.matches("(?!META-INF/).+/[^/]+\\.class"))
                .map(path -> path.substring(0, path.lastIndexOf('/')).replace('/', '.'))
                .collect(Collectors.toSet());
    }

    private static void define(String name, Attributes about) throws ReflectiveOperationException {
        Method definePackage = FieldAccess.open(ClassLoader.class.getDeclaredMethod("definePackage",
                String.class, String.class, String.class, String.class, String.class, String.class,
                String.class, URL.class));
        try {
            definePackage.invoke(ClassLoader.getSystemClassLoader(), name,
                    about.getValue(Name.SPECIFICATION_TITLE),
                    about.getValue(Name.SPECIFICATION_VERSION),
                    about.getValue(Name.SPECIFICATION_VENDOR),
                    about.getValue(Name.IMPLEMENTATION_TITLE),
                    about.getValue(Name.IMPLEMENTATION_VERSION),
                    about.getValue(Name.IMPLEMENTATION_VENDOR), null);
        } catch (InvocationTargetException alreadyDefined) {
            // Of two jars with one package, the first counts.
        }
    }
}
