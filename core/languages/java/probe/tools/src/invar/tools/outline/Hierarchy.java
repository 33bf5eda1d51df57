package invar.tools.outline;

import invar.tools.JdkTypes;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.json.JSONObject;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds what the rest of the program makes of a method's signature. */
final class Hierarchy {
    private final Map<String, ClassNode> classes = new HashMap<>();
    private final List<Runnable> descriptions = new ArrayList<>();
    /** These three hold an owner and a shape. */
    private final Set<String> overridden = new HashSet<>();
    private final Set<String> referenced = new HashSet<>();
    private final Set<String> cast = new HashSet<>();

    void addType(ClassNode type) {
        classes.put(type.name, type);
        type.methods.forEach(method -> method.instructions.forEach(this::noteUse));
    }

    void addMethod(ClassNode type, MethodNode method, JSONObject json) {
        descriptions.add(() -> describe(type, method, json));
    }

    void describeAll() {
        for (ClassNode type : classes.values()) {
            for (String supertype : supertypesOf(type)) {
                type.methods.forEach(
                        method -> overridden.add(supertype + shapeOf(method.name, method.desc)));
            }
        }
        descriptions.forEach(Runnable::run);
    }

    static boolean isVirtual(MethodNode method) {
        return (method.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) == 0
                && !method.name.equals("<init>");
    }

    /** Generics change the types in an override, but not their number. */
    private static String shapeOf(String name, String descriptor) {
        return "." + name + Type.getArgumentTypes(descriptor).length;
    }

    private void noteUse(AbstractInsnNode instruction) {
        if (instruction instanceof InvokeDynamicInsnNode) {
            for (Object argument : ((InvokeDynamicInsnNode) instruction).bsmArgs) {
                // A record's methods have handles of its fields.
                if (argument instanceof Handle && ((Handle) argument).getDesc().startsWith("(")) {
                    Handle handle = (Handle) argument;
                    referenced.add(handle.getOwner() + shapeOf(handle.getName(), handle.getDesc()));
                }
            }
        } else if (instruction.getOpcode() == Opcodes.CHECKCAST
                && instruction.getPrevious() instanceof MethodInsnNode) {
            MethodInsnNode call = (MethodInsnNode) instruction.getPrevious();
            cast.add(call.owner + shapeOf(call.name, call.desc));
        }
    }

    private void describe(ClassNode type, MethodNode method, JSONObject json) {
        String key = type.name + shapeOf(method.name, method.desc);
        boolean isPolymorphic = (type.access & Opcodes.ACC_INTERFACE) != 0
                || overridden.contains(key)
                || supertypesOf(type).stream().anyMatch(above -> mayDeclare(above, method));
        json.put("bound", referenced.contains(key) || isVirtual(method) && isPolymorphic);
        boolean isGeneric = method.signature != null && method.signature.matches(".*\\)\\[*T.*");
        json.put("loose_result",
                !isGeneric && (cast.contains(key) || method.desc.endsWith(")Ljava/lang/Object;")));
    }

    /** A library's class may declare anything. */
    boolean mayDeclare(String owner, MethodNode method) {
        String shape = shapeOf(method.name, method.desc);
        if (classes.containsKey(owner)) {
            return classes.get(owner).methods.stream().anyMatch(
                    other -> shapeOf(other.name, other.desc).equals(shape));
        }
        Class<?> platform = JdkTypes.find(owner.replace('/', '.'));
        if (platform == null) {
            return true;
        }
        for (String name : JdkTypes.supertypesOf(platform)) {
            Class<?> each = JdkTypes.find(name);
            for (Method other : each == null ? new Method[0] : each.getDeclaredMethods()) {
                if (shape.equals("." + other.getName() + other.getParameterCount())) {
                    return true;
                }
            }
        }
        return false;
    }

    /** All that the project's classes name, the nearest first. */
    List<String> supertypesOf(ClassNode type) {
        List<String> names = new ArrayList<>(type.interfaces);
        if (type.superName != null) {
            names.add(0, type.superName);
        }
        for (String name : new ArrayList<>(names)) {
            if (classes.containsKey(name)) {
                names.addAll(supertypesOf(classes.get(name)));
            }
        }
        return names;
    }
}
