package invar.tools.trial;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Gives each class its simple name, unless another has taken that. */
final class Imports {
    final Set<String> needed = new TreeSet<>();
    private final Map<String, String> byName = new HashMap<>();
    private final String ownPackage;

    Imports(Subject subject) {
        ownPackage = subject.packageName();
    }

    /** Keeps a name from the classes that come later. */
    void add(String className) {
        needed.add(className);
        byName.put(className.substring(className.lastIndexOf('.') + 1), className);
    }

    String nameOf(Class<?> type) {
        if (type.isArray()) {
            return nameOf(type.getComponentType()) + "[]";
        }
        if (type.getDeclaringClass() != null) {
            return nameOf(type.getDeclaringClass()) + "." + type.getSimpleName();
        }
        String name = type.getName();
        if (!byName.computeIfAbsent(type.getSimpleName(), key -> name).equals(name)) {
            return name;
        }
        String home = Subject.packageOf(name);
        if (!type.isPrimitive() && !home.equals("java.lang") && !home.equals(ownPackage)) {
            needed.add(name);
        }
        return type.getSimpleName();
    }
}
