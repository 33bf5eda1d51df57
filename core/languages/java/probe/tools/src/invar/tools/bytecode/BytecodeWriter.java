package invar.tools.bytecode;

import invar.tools.JdkTypes;
import java.util.StringJoiner;
import org.json.JSONArray;
import org.json.JSONObject;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Describes classes as core/languages/java/bytecode.h has them. */
public final class BytecodeWriter {
    /** Instructions and the modelled methods of the JDK throw these without naming them. */
    private static final String[] IMPLICIT_EXCEPTIONS = {"Arithmetic", "ArrayIndexOutOfBounds",
            "ArrayStore", "ClassCast", "IllegalArgument", "NegativeArraySize", "NullPointer"};

    private final JSONArray classes = new JSONArray();
    /** From each class of the JDK that the code names to all its supertypes. */
    private final JSONObject platform = new JSONObject();

    public BytecodeWriter() {
        for (String name : IMPLICIT_EXCEPTIONS) {
            mention("java/lang/" + name + "Exception");
        }
    }

    public void add(ClassNode type) {
        JSONObject json = new JSONObject().put("name", dotted(type.name));
        json.put("access", type.access);
        if (type.superName != null) {
            json.put("superclass", mention(type.superName));
        }
        type.interfaces.forEach(name -> json.append("interfaces", mention(name)));
        for (FieldNode field : type.fields) {
            json.append("fields", member(field.name, field.desc, field.access));
        }
        for (MethodNode method : type.methods) {
            json.append("routines", describe(type, method));
            method.tryCatchBlocks.stream()
                    .filter(block -> block.type != null)
                    .forEach(block -> mention(block.type));
            method.instructions.forEach(instruction -> noteNames(instruction, json));
        }
        classes.put(json);
    }

    public JSONObject toJson() {
        return new JSONObject().put("classes", classes).put("platform", platform);
    }

    static String dotted(String internalName) {
        return internalName.replace('/', '.');
    }

    private static JSONObject member(String name, String descriptor, int access) {
        return new JSONObject()
                .put("name", name)
                .put("descriptor", descriptor)
                .put("access", access);
    }

    private static JSONObject describe(ClassNode type, MethodNode method) {
        StringJoiner parameters = new StringJoiner(",", "(", ")");
        for (Type parameter : Type.getArgumentTypes(method.desc)) {
            parameters.add(parameter.getClassName());
        }
        JSONObject json = member(method.name, method.desc, method.access);
        json.put("id", dotted(type.name) + "." + method.name + parameters);
        new Decoder(type, method).addTo(json);
        return json;
    }

    private void noteNames(AbstractInsnNode instruction, JSONObject json) {
        if (instruction instanceof TypeInsnNode) {
            mention(((TypeInsnNode) instruction).desc);
        } else if (instruction instanceof InvokeDynamicInsnNode) {
            for (Object argument : ((InvokeDynamicInsnNode) instruction).bsmArgs) {
                if (argument instanceof Handle) {
                    json.append("handles", ((Handle) argument).getName());
                }
            }
        }
    }

    private String mention(String internalName) {
        String name = dotted(internalName);
        if (!platform.has(name) && JdkTypes.find(name) != null) {
            platform.put(name, JdkTypes.supertypesOf(JdkTypes.find(name)));
        }
        return name;
    }
}
