package invar.agent.weave;

import invar.agent.record.Branches;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** Shows {@link Branches} the operands of each jump, and so adds no jump of its own. */
final class BranchWeaver implements Opcodes {
    /** The opcodes come in this order: equal, less, greater, each followed by its opposite. */
    private static final int OPCODES_OF_RELATIONS = 6;

    private final int methodId;
    private int branches;

    BranchWeaver(int methodId) {
        this.methodId = methodId;
    }

    void weave(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            method.instructions.insertBefore(instruction, before(instruction));
        }
    }

    private InsnList before(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (opcode >= IFEQ && opcode <= IF_ICMPLE) {
            int relation = (opcode - IFEQ) % OPCODES_OF_RELATIONS / 2;
            InsnList operands = opcode <= IFLE ? code(DUP, ICONST_0) : code(DUP2);
            return call(operands, "compare", "(IIIII)V", relation, nextFlag(), nextFlag());
        }
        if (opcode == IF_ACMPEQ || opcode == IF_ACMPNE || opcode == IFNULL || opcode == IFNONNULL) {
            InsnList operands = opcode >= IFNULL ? code(DUP, ACONST_NULL) : code(DUP2);
            return call(operands, "compare", "(Ljava/lang/Object;Ljava/lang/Object;II)V",
                    nextFlag(), nextFlag());
        }
        if (instruction instanceof TableSwitchInsnNode) {
            TableSwitchInsnNode table = (TableSwitchInsnNode) instruction;
            return beforeSwitch(table.labels, index -> table.min + index, table.dflt);
        }
        if (instruction instanceof LookupSwitchInsnNode) {
            LookupSwitchInsnNode lookup = (LookupSwitchInsnNode) instruction;
            return beforeSwitch(lookup.labels, lookup.keys::get, lookup.dflt);
        }
        return code();
    }

    /** Cases that share their code are one branch. */
    private InsnList beforeSwitch(List<LabelNode> cases, IntUnaryOperator keyAt, LabelNode other) {
        Map<LabelNode, Integer> flagsOfTargets = new HashMap<>();
        flagsOfTargets.put(other, nextFlag());
        Map<Integer, Integer> flags = new HashMap<>();
        for (int index = 0; index < cases.size(); index++) {
            flags.put(keyAt.applyAsInt(index),
                    flagsOfTargets.computeIfAbsent(cases.get(index), target -> nextFlag()));
        }
        return call(code(DUP), "choose", "(III)V", Branches.addSwitch(flags),
                flagsOfTargets.get(other));
    }

    private int nextFlag() {
        return Branches.flagOf(methodId, branches++);
    }

    private static InsnList code(int... opcodes) {
        InsnList list = new InsnList();
        for (int opcode : opcodes) {
            list.add(new InsnNode(opcode));
        }
        return list;
    }

    private static InsnList call(
            InsnList operands, String name, String descriptor, int... constants) {
        for (int constant : constants) {
            operands.add(new LdcInsnNode(constant));
        }
        operands.add(new MethodInsnNode(
                INVOKESTATIC, Type.getInternalName(Branches.class), name, descriptor));
        return operands;
    }
}
