package invar.agent.record;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The classes and methods to trace, as the outline tool listed them (see its TableWriter). */
public final class MethodTable {
    private final Map<String, TracedClass> classes = new HashMap<>();
    private final List<TracedMethod> methods = new ArrayList<>();

    /** A class of the reviewed project. */
    public static final class TracedClass {
        public final String folder;
        public final String stableName;
        public final boolean isTest;
        public final Map<String, TracedMethod> methods = new HashMap<>();

        TracedClass(String folder, String stableName, boolean isTest) {
            this.folder = folder;
            this.isTest = isTest;
            this.stableName = stableName;
        }
    }

    /** A method of the reviewed project. Test code is counted, and its values are not recorded. */
    public static final class TracedMethod {
        public final int id;
        public final boolean isTest;
        public final boolean hasValues;
        final String key;
        final boolean isConstructor;
        final boolean isClassInitializer;
        boolean isInFocus;

        // What follows is of the current scope. Threads may race here, which costs a few counts.
        Scope scope;
        long calls;
        int valuesRead;
        /** It has called a method that takes a frame, since that was last asked. */
        boolean hasCallee;
        /** Set once it takes no frames any more. */
        Frame hot;

        TracedMethod(int id, String signature, boolean isTest, String key) {
            this.id = id;
            this.key = key;
            this.isTest = isTest;
            isConstructor = signature.startsWith("<init>");
            isClassInitializer = signature.startsWith("<clinit>");
            hasValues = !isTest && !isClassInitializer;
        }
    }

    /** Adds a table. As on a class path, the first definition of a class wins. */
    public void read(Path file) throws IOException {
        String folder = "";
        boolean isTest = false;
        TracedClass current = null;
        for (String line : Files.readAllLines(file)) {
            String[] words = line.split("\t");
            if (words[0].equals("folder")) {
                isTest = words[1].equals("test");
                folder = words[2];
            } else if (words[0].equals("class")) {
                current = new TracedClass(folder, words[2], isTest);
                classes.putIfAbsent(words[1], current);
            } else if (current != null) {
                TracedMethod method = new TracedMethod(methods.size(), words[1], isTest, words[2]);
                methods.add(method);
                current.methods.put(words[1], method);
            }
        }
    }

    /** More calls are recorded of the methods with these keys. */
    public void focusOn(Set<String> keys) {
        for (TracedMethod method : methods) {
            method.isInFocus = keys.contains(method.key);
        }
    }

    public TracedClass find(String internalName) {
        return classes.get(internalName);
    }

    /** A name for the class that stays the same when anonymous classes are renumbered. */
    public String stableName(Class<?> type) {
        TracedClass traced = find(type.getName().replace('.', '/'));
        return traced == null ? type.getTypeName() : traced.stableName;
    }

    TracedMethod[] methods() {
        return methods.toArray(new TracedMethod[0]);
    }
}
