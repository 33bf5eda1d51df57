package invar.tools.bytecode;

import invar.tools.outline.ClassFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.tree.ClassNode;

/** Picks the classes whose code is asked for. */
public final class ClassChoice {
    private final Map<String, ClassNode> offered = new LinkedHashMap<>();

    public void offer(ClassNode type) {
        offered.putIfAbsent(type.name, type);
    }

    /**
     * These top-level classes with the ones inside them, or all if none is named. With ancestors,
     * their superclasses come too, and what the project lacks is taken from the JDK.
     */
    public Collection<ClassNode> choose(List<String> units, boolean withAncestors)
            throws IOException {
        Map<String, ClassNode> chosen = new LinkedHashMap<>(offered);
        if (!units.isEmpty()) {
            chosen.keySet().removeIf(
                    name -> !units.contains(name.replace('/', '.').split("[$]")[0]));
        }
        if (withAncestors) {
            List<String> names = new ArrayList<>(chosen.keySet());
            units.forEach(unit -> names.add(unit.replace('.', '/')));
            for (String name : names) {
                addWithAncestors(name, chosen);
            }
        }
        return chosen.values();
    }

    private void addWithAncestors(String name, Map<String, ClassNode> chosen) throws IOException {
        ClassNode type = offered.containsKey(name) ? offered.get(name) : ClassFiles.ofJdk(name);
        if (type != null && type.superName != null) {
            chosen.put(name, type);
            addWithAncestors(type.superName, chosen);
        }
    }
}
