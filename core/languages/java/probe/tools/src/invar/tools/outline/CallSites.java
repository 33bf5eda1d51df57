package invar.tools.outline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.ObjIntConsumer;
import org.json.JSONArray;
import org.json.JSONObject;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the calls in each method's code, and the project's methods that each may lead to. */
final class CallSites {
    private final Map<String, List<String>> supertypes = new HashMap<>();
    private final Map<String, List<String>> subtypes = new HashMap<>();
    /** From owner, name and descriptor to the method's place in the outline. */
    private final Map<String, Integer> places = new HashMap<>();
    /** The generic methods that bridges stand for. */
    private final Map<String, String> bridged = new HashMap<>();
    private final Set<String> names = new HashSet<>();
    private final Map<MethodNode, JSONObject> callers = new LinkedHashMap<>();

    void addType(ClassNode type) {
        List<String> above = new ArrayList<>(type.interfaces);
        above.add(0, type.superName);
        supertypes.put(type.name, above);
        for (String supertype : above) {
            subtypes.computeIfAbsent(supertype, key -> new ArrayList<>()).add(type.name);
        }
        for (MethodNode method : type.methods) {
            if ((method.access & Opcodes.ACC_BRIDGE) != 0) {
                addBridge(type, method);
            }
        }
    }

    void addMethod(ClassNode type, MethodNode method, int place, JSONObject json) {
        places.put(type.name + "." + method.name + method.desc, place);
        names.add(method.name);
        callers.put(method, json);
    }

    /**
     * Gives each method its "calls": the line, the name that is called, and the targets. Source
     * code also gets its "foreign_calls", which lead into libraries.
     */
    void describeAll() {
        callers.forEach((method, json) -> {
            json.put("calls", callsIn(method));
            if (!json.optBoolean("test")) {
                json.put("foreign_calls", foreignCallsIn(method));
            }
        });
    }

    private void addBridge(ClassNode type, MethodNode bridge) {
        for (AbstractInsnNode instruction : bridge.instructions) {
            if (instruction instanceof MethodInsnNode) {
                MethodInsnNode call = (MethodInsnNode) instruction;
                bridged.put(type.name + "." + bridge.name + bridge.desc,
                        call.owner + "." + call.name + call.desc);
            }
        }
    }

    private JSONArray callsIn(MethodNode method) {
        JSONArray calls = new JSONArray();
        forEachCall(method, (call, line) -> {
            if (names.contains(call.name)) {
                calls.put(new JSONArray().put(line).put(call.name).put(targetsOf(call)));
            }
        });
        return calls;
    }

    private JSONArray foreignCallsIn(MethodNode method) {
        JSONArray calls = new JSONArray();
        forEachCall(method, (call, line) -> {
            String owner = foreignOwnerOf(call);
            if (owner != null && !owner.startsWith("java/") && !owner.startsWith("[")) {
                calls.put(new JSONObject().put("line", line).put("id", idOf(owner, call)));
            }
        });
        return calls;
    }

    /** A method that the project's class does not declare is inherited from a foreign one. */
    private String foreignOwnerOf(MethodInsnNode call) {
        String owner = call.owner;
        if (supertypes.containsKey(owner)
                && (call.name.startsWith("access$") || !targetsOf(call).isEmpty())) {
            return null;
        }
        while (supertypes.containsKey(owner)) {
            owner = supertypes.get(owner).get(0);
        }
        return owner;
    }

    private static String idOf(String owner, MethodInsnNode call) {
        StringJoiner parameters = new StringJoiner(",", "(", ")");
        for (Type parameter : Type.getArgumentTypes(call.desc)) {
            parameters.add(parameter.getClassName());
        }
        return owner.replace('/', '.') + "." + call.name + parameters;
    }

    private static void forEachCall(MethodNode method, ObjIntConsumer<MethodInsnNode> withLine) {
        int line = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            MethodInsnNode call = asCall(instruction);
            if (instruction instanceof LineNumberNode) {
                line = ((LineNumberNode) instruction).line;
            } else if (call != null) {
                withLine.accept(call, line);
            }
        }
    }

    /** A lambda or a method reference counts as a call where it is written. */
    private static MethodInsnNode asCall(AbstractInsnNode instruction) {
        if (!(instruction instanceof InvokeDynamicInsnNode)) {
            return instruction instanceof MethodInsnNode ? (MethodInsnNode) instruction : null;
        }
        for (Object argument : ((InvokeDynamicInsnNode) instruction).bsmArgs) {
            if (argument instanceof Handle) {
                Handle target = (Handle) argument;
                return new MethodInsnNode(Opcodes.INVOKESTATIC, target.getOwner(), target.getName(),
                        target.getDesc());
            }
        }
        return null;
    }

    /**
     * A call through a library's type, such as Object.equals, could lead anywhere, and has none.
     */
    private Set<Integer> targetsOf(MethodInsnNode call) {
        Set<Integer> targets = new TreeSet<>();
        if (supertypes.containsKey(call.owner)) {
            String signature = call.name + call.desc;
            addInherited(call.owner, signature, targets);
            if (call.getOpcode() == Opcodes.INVOKEVIRTUAL
                    || call.getOpcode() == Opcodes.INVOKEINTERFACE) {
                addOverriding(call.owner, signature, targets);
            }
        }
        return targets;
    }

    private boolean addInherited(String type, String signature, Set<Integer> targets) {
        if (addDeclared(type, signature, targets)) {
            return true;
        }
        for (String supertype : supertypes.getOrDefault(type, Collections.emptyList())) {
            if (!signature.startsWith("<") && addInherited(supertype, signature, targets)) {
                return true;
            }
        }
        return false;
    }

    private void addOverriding(String type, String signature, Set<Integer> targets) {
        for (String subtype : subtypes.getOrDefault(type, Collections.emptyList())) {
            addDeclared(subtype, signature, targets);
            addOverriding(subtype, signature, targets);
        }
    }

    private boolean addDeclared(String type, String signature, Set<Integer> targets) {
        String key = type + "." + signature;
        Integer place = places.get(bridged.getOrDefault(key, key));
        if (place != null) {
            targets.add(place);
        }
        return place != null;
    }
}
