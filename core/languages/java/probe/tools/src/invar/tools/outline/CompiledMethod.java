package invar.tools.outline;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** What a class file says of one method. */
final class CompiledMethod {
    final MethodNode node;
    /** In the order of the code, so a constructor's first line is never a field's. */
    final List<Integer> lines = new ArrayList<>();
    final Type[] parameters;

    CompiledMethod(MethodNode node) {
        this.node = node;
        parameters = Type.getArgumentTypes(node.desc);
        for (AbstractInsnNode instruction : node.instructions) {
            if (instruction instanceof LineNumberNode) {
                lines.add(((LineNumberNode) instruction).line);
            }
        }
    }

    boolean has(int flag) {
        return (node.access & flag) != 0;
    }

    boolean isLambda() {
        return has(Opcodes.ACC_SYNTHETIC) && node.name.startsWith("lambda$");
    }

    boolean isWrittenByHand() {
        return !lines.isEmpty() && (isLambda() || !has(Opcodes.ACC_SYNTHETIC | Opcodes.ACC_BRIDGE));
    }

    String role() {
        String signature = has(Opcodes.ACC_STATIC) ? "" : node.name + node.desc;
        if (signature.equals("equals(Ljava/lang/Object;)Z")) {
            return "equality";
        }
        return signature.equals("hashCode()I") ? "hash" : "other";
    }

    /** Before the method assigns anything else to it. */
    boolean comparesWithNull(int parameter) {
        for (AbstractInsnNode instruction : node.instructions) {
            if (!(instruction instanceof VarInsnNode)
                    || ((VarInsnNode) instruction).var != slotOf(parameter)) {
                continue;
            }
            if (instruction.getOpcode() != Opcodes.ALOAD) {
                return false;
            }
            int next = instruction.getNext().getOpcode();
            if (next == Opcodes.IFNULL || next == Opcodes.IFNONNULL) {
                return true;
            }
        }
        return false;
    }

    private int slotOf(int parameter) {
        int slot = has(Opcodes.ACC_STATIC) ? 0 : 1;
        for (int i = 0; i < parameter; i++) {
            slot += parameters[i].getSize();
        }
        return slot;
    }

    String parameterName(int index) {
        int slot = slotOf(index);
        if (node.localVariables != null) {
            for (LocalVariableNode local : node.localVariables) {
                if (local.index == slot) {
                    return local.name;
                }
            }
        }
        return "arg" + index;
    }

    /** How well the declared parameters fit. The compiler may add hidden ones in front. */
    int likeness(List<String> declaredTypes) {
        int hidden = parameters.length - declaredTypes.size();
        if (hidden < 0) {
            return Integer.MIN_VALUE;
        }
        int score = -hidden;
        for (int i = 0; i < declaredTypes.size(); i++) {
            String compiled = parameters[hidden + i].getClassName().replaceAll(".*[.$]", "");
            score += compiled.equals(declaredTypes.get(i)) ? 2 : 0;
        }
        return score;
    }

    /** The compiler copies constants into their users, which so change without being edited. */
    String constants() {
        Fingerprint fingerprint = new Fingerprint();
        for (AbstractInsnNode instruction : node.instructions) {
            int opcode = instruction.getOpcode();
            if (instruction instanceof LdcInsnNode) {
                Object constant = ((LdcInsnNode) instruction).cst;
                fingerprint.add(constant instanceof Type ? "" : constant);
            } else if (instruction instanceof IntInsnNode) {
                fingerprint.add(((IntInsnNode) instruction).operand);
            } else if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.DCONST_1) {
                fingerprint.add("opcode " + opcode);
            } else if (opcode == Opcodes.INVOKEDYNAMIC) {
                addConcatenatedText(fingerprint, instruction);
            }
        }
        return fingerprint.toHex();
    }

    /** The step before each store that initialises it: a parameter, a constant, a sum and so on. */
    static String initializationOf(String field, ClassNode type) {
        Fingerprint fingerprint = new Fingerprint();
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (initializes(method, instruction)
                        && ((FieldInsnNode) instruction).name.equals(field)) {
                    AbstractInsnNode source = instruction.getPrevious();
                    fingerprint.add(source.getOpcode());
                    fingerprint.add(
                            source instanceof VarInsnNode ? ((VarInsnNode) source).var : "");
                }
            }
        }
        return fingerprint.toHex();
    }

    /** A static field that is set to zero or null had that value already. */
    private static boolean initializes(MethodNode method, AbstractInsnNode store) {
        if (store.getOpcode() == Opcodes.PUTSTATIC) {
            int source = store.getPrevious().getOpcode();
            return method.name.equals("<clinit>") && source != Opcodes.ACONST_NULL
                    && source != Opcodes.ICONST_0 && source != Opcodes.LCONST_0;
        }
        return store.getOpcode() == Opcodes.PUTFIELD && method.name.equals("<init>");
    }

    private static void addConcatenatedText(Fingerprint fingerprint, AbstractInsnNode call) {
        for (Object argument : ((InvokeDynamicInsnNode) call).bsmArgs) {
            if (argument instanceof String) {
                fingerprint.add(argument);
            }
        }
    }
}
