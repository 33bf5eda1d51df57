package invar.tools.structure;

import invar.tools.outline.ClassFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The compiled classes of one commit, with the names that the agent's tables give them. */
public final class Program {
    private final Map<String, ClassNode> classes = new LinkedHashMap<>();
    private final Set<ClassNode> tests = new HashSet<>();
    private final Map<String, String> stableNames = new HashMap<>();
    /** From owner, name and descriptor. */
    private final Map<String, String> keys = new HashMap<>();
    /** Those whose name an earlier folder has too. */
    final List<ClassNode> twins = new ArrayList<>();

    public void add(Path folder, Path table, boolean isTest) throws IOException {
        for (ClassNode type : ClassFiles.read(folder)) {
            if (classes.putIfAbsent(type.name, type) != null) {
                twins.add(type);
            }
            if (isTest) {
                tests.add(type);
            }
        }
        String owner = "";
        for (String line : Files.readAllLines(table)) {
            String[] words = line.split("\t");
            if (words[0].equals("class")) {
                owner = words[1];
                stableNames.put(owner, words[2]);
            } else if (words[0].equals("method")) {
                keys.put(owner + "." + words[1], words[2]);
            }
        }
    }

    Collection<ClassNode> classes() {
        return classes.values();
    }

    /** Null for a class that is not the project's. */
    ClassNode find(String internalName) {
        return classes.get(internalName);
    }

    boolean isTest(ClassNode type) {
        return tests.contains(type);
    }

    /** Null for a method that the agent does not trace. */
    String keyOf(ClassNode type, MethodNode method) {
        return keys.get(type.name + "." + method.name + method.desc);
    }

    String nameOf(String internalName) {
        return stableNames.getOrDefault(internalName, internalName.replace('/', '.'));
    }

    /** It stays the same when anonymous classes are renumbered. */
    String spell(Type type) {
        switch (type.getSort()) {
            case Type.OBJECT:
                return nameOf(type.getInternalName());
            case Type.ARRAY:
                return spell(type.getElementType()) + "[" + type.getDimensions();
            case Type.METHOD:
                StringJoiner parameters = new StringJoiner(",", "(", ")");
                for (Type parameter : type.getArgumentTypes()) {
                    parameters.add(spell(parameter));
                }
                return parameters + spell(type.getReturnType());
            default:
                return type.getClassName();
        }
    }

    static List<String> supertypesOf(ClassNode type) {
        List<String> names = new ArrayList<>(type.interfaces);
        if (type.superName != null) {
            names.add(0, type.superName);
        }
        return names;
    }
}
