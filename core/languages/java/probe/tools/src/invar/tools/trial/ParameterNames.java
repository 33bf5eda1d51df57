package invar.tools.trial;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;

/** Reads them from the debugging tables, since reflection mostly has none. */
final class ParameterNames {
    private final ProjectClasses classes;
    /** By class, and then by the name and descriptor of a method. */
    private final Map<String, Map<String, List<LocalVariableNode>>> tables = new HashMap<>();

    ParameterNames(ProjectClasses classes) {
        this.classes = classes;
    }

    /** One for each parameter. It is empty if it is not known. */
    List<String> of(Executable operation) {
        List<String> names = new ArrayList<>();
        int slot = Modifier.isStatic(operation.getModifiers()) ? 0 : 1;
        for (Class<?> type : operation.getParameterTypes()) {
            names.add(nameAt(slot, operation));
            slot += Type.getType(type).getSize();
        }
        return names;
    }

    private String nameAt(int slot, Executable operation) {
        String owner = operation.getDeclaringClass().getName();
        if (!classes.names().contains(owner)) {
            return Platform.parameterOf(operation);
        }
        List<LocalVariableNode> table =
                tables.computeIfAbsent(owner, this::read).get(keyOf(operation));
        if (table == null) {
            return "";
        }
        return table.stream()
                .filter(it -> it.index == slot)
                .findFirst()
                .map(it -> it.name)
                .orElse("");
    }

    private Map<String, List<LocalVariableNode>> read(String className) {
        ClassNode type = new ClassNode();
        new ClassReader(classes.plain(className)).accept(type, ClassReader.SKIP_FRAMES);
        Map<String, List<LocalVariableNode>> byMethod = new HashMap<>();
        for (MethodNode method : type.methods) {
            byMethod.put(method.name + method.desc, method.localVariables);
        }
        return byMethod;
    }

    private static String keyOf(Executable operation) {
        if (operation instanceof Method) {
            return operation.getName() + Type.getMethodDescriptor((Method) operation);
        }
        return "<init>" + Type.getConstructorDescriptor((Constructor<?>) operation);
    }
}
