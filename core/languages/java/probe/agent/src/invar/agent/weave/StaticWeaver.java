package invar.agent.weave;

import invar.agent.record.MethodTable;
import invar.agent.record.MethodTable.TracedClass;
import invar.agent.record.Statics;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Adds calls to {@link Statics} where a method may change a static field of the source. */
final class StaticWeaver implements Opcodes {
    /** The methods that change the JDK's collections, builders and atomics. */
    private static final Pattern MUTATOR = Pattern.compile(
            "(add|put|remove|retain|clear|offer|poll|push|pop|merge|compute|replace|append|set"
            + "|getAnd|increment|decrement|compareAnd|update).*");

    private StaticWeaver() {}

    static void weave(MethodNode method, MethodTable table) {
        Set<String> mutated = mutatedTypes(method);
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            int opcode = instruction.getOpcode();
            if (opcode != PUTSTATIC && opcode != GETSTATIC) {
                continue;
            }
            FieldInsnNode field = (FieldInsnNode) instruction;
            TracedClass owner = table.find(field.owner);
            if (owner == null || owner.isTest || field.name.contains("$")) {
                continue;
            }
            if (opcode == PUTSTATIC) {
                method.instructions.insertBefore(field, show(field, owner));
            }
            if (opcode == PUTSTATIC || mutated.contains(field.desc)) {
                method.instructions.insert(field, show(field, owner));
            }
        }
    }

    /** Watching every static collection would copy each look-up table twice in every call. */
    private static Set<String> mutatedTypes(MethodNode method) {
        Set<String> descriptors = new HashSet<>();
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof MethodInsnNode) {
                MethodInsnNode call = (MethodInsnNode) instruction;
                boolean isMutable = call.owner.startsWith("java/util/")
                        || call.owner.startsWith("java/lang/StringB");
                if (isMutable && MUTATOR.matcher(call.name).matches()) {
                    descriptors.add("L" + call.owner + ";");
                }
            }
        }
        return descriptors;
    }

    private static InsnList show(FieldInsnNode field, TracedClass owner) {
        InsnList list = new InsnList();
        list.add(new FieldInsnNode(GETSTATIC, field.owner, field.name, field.desc));
        String passedAs = Passing.widen(list, Type.getType(field.desc));
        list.add(new LdcInsnNode(owner.stableName + "." + field.name));
        list.add(new MethodInsnNode(INVOKESTATIC, Type.getInternalName(Statics.class), "touched",
                "(" + passedAs + "Ljava/lang/String;)V"));
        return list;
    }
}
