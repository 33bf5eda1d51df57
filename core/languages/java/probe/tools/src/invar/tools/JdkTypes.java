package invar.tools;

import java.util.Set;
import java.util.TreeSet;

/** What the JDK that runs the tools knows of its own classes. */
public final class JdkTypes {
    private JdkTypes() {}

    /** Null for a class that is not the JDK's. */
    public static Class<?> find(String name) {
        try {
            return name.startsWith("java") ? Class.forName(name, false, null) : null;
        } catch (ClassNotFoundException | LinkageError unknown) {
            return null;
        }
    }

    /** With itself. */
    public static Set<String> supertypesOf(Class<?> type) {
        Set<String> names = new TreeSet<>();
        for (Class<?> each = type; each != null; each = each.getSuperclass()) {
            names.add(each.getName());
            for (Class<?> implemented : each.getInterfaces()) {
                names.addAll(supertypesOf(implemented));
            }
        }
        return names;
    }
}
