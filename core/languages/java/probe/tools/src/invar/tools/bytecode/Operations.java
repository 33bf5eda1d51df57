package invar.tools.bytecode;

import java.util.Map;
import org.json.JSONObject;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Says what an instruction does, without its operands. The tables follow the opcodes' order. */
final class Operations implements Opcodes {
    private static final String[] ARITHMETIC = {
            "add", "subtract", "multiply", "divide", "remainder", "negate"};
    private static final String[] BITWISE = {
            "shift-left", "shift-right", "shift-unsigned", "and", "or", "xor"};
    private static final String[] CONDITIONS = {"==", "!=", "<", ">=", ">", "<="};
    private static final String[] ACCESSES = {"get-static", "put-static", "get-field", "put-field"};
    private static final String ELEMENTS = "IJFDLBCS";
    private static final String NEW_ELEMENTS = "ZCFDBSIJ";

    private Operations() {}

    static JSONObject named(String name) {
        return new JSONObject().put("op", name);
    }

    static JSONObject describe(AbstractInsnNode node, Map<LabelNode, Integer> places) {
        int opcode = node.getOpcode();
        switch (node.getType()) {
            case AbstractInsnNode.INSN:
                return plain(opcode);
            case AbstractInsnNode.INT_INSN:
                return withNumber(opcode, ((IntInsnNode) node).operand);
            case AbstractInsnNode.VAR_INSN:
                return named(opcode == RET ? "unsupported" : "move");
            case AbstractInsnNode.IINC_INSN:
                return named("increment").put("number", String.valueOf(((IincInsnNode) node).incr));
            case AbstractInsnNode.LDC_INSN:
                return loaded(((LdcInsnNode) node).cst);
            case AbstractInsnNode.TYPE_INSN:
                return withType(opcode, ((TypeInsnNode) node).desc);
            case AbstractInsnNode.FIELD_INSN:
                FieldInsnNode field = (FieldInsnNode) node;
                return member(ACCESSES[opcode - GETSTATIC], field.owner, field.name, field.desc);
            case AbstractInsnNode.JUMP_INSN:
                return jump(opcode).append("targets", places.get(((JumpInsnNode) node).label));
            case AbstractInsnNode.TABLESWITCH_INSN:
                return tableSwitch((TableSwitchInsnNode) node, places);
            case AbstractInsnNode.LOOKUPSWITCH_INSN:
                return lookupSwitch((LookupSwitchInsnNode) node, places);
            default:
                return call(node);
        }
    }

    private static JSONObject plain(int opcode) {
        if (opcode >= ICONST_M1 && opcode <= LCONST_1) {
            return constant(opcode - (opcode < LCONST_0 ? ICONST_0 : LCONST_0));
        }
        if (opcode >= IALOAD && opcode <= SASTORE) {
            int kind = opcode - (opcode <= SALOAD ? IALOAD : IASTORE);
            return typed(opcode <= SALOAD ? "load" : "store", ELEMENTS.charAt(kind));
        }
        if (opcode == NOP || opcode >= POP && opcode <= SWAP) {
            return named("move");
        }
        if (opcode >= IADD && opcode <= DNEG) {
            boolean isReal = (opcode - IADD) % 4 >= 2;
            return named(isReal ? "opaque" : ARITHMETIC[(opcode - IADD) / 4]);
        }
        if (opcode >= ISHL && opcode <= LXOR) {
            return named(BITWISE[(opcode - ISHL) / 2]);
        }
        if (opcode >= I2B && opcode <= I2S) {
            return typed("convert", "BCS".charAt(opcode - I2B));
        }
        return opcode >= IRETURN && opcode <= RETURN ? named("return") : single(opcode);
    }

    private static JSONObject single(int opcode) {
        switch (opcode) {
            case ACONST_NULL:
                return constant(0);
            case I2L:
            case L2I:
                return named("convert");
            case LCMP:
                return named("compare");
            case ARRAYLENGTH:
                return named("length");
            case ATHROW:
                return named("throw");
            case MONITORENTER:
                return named("lock");
            case MONITOREXIT:
                return named("unlock");
            default:
                // All others make, compare or convert real numbers.
                return named("opaque");
        }
    }

    private static JSONObject typed(String name, char type) {
        return named(name).put("type", String.valueOf(type));
    }

    /** As text, since JSON does not keep all 64 bits. */
    private static JSONObject constant(long value) {
        return named("constant").put("number", String.valueOf(value));
    }

    private static JSONObject withNumber(int opcode, int number) {
        if (opcode != NEWARRAY) {
            return constant(number);
        }
        return named("new-array").put("descriptor", "[" + NEW_ELEMENTS.charAt(number - T_BOOLEAN));
    }

    private static JSONObject loaded(Object value) {
        if (value instanceof Integer || value instanceof Long) {
            return constant(((Number) value).longValue());
        }
        if (value instanceof Number) {
            return named("opaque");
        }
        return named(value instanceof String || value instanceof Type ? "literal" : "unsupported");
    }

    private static JSONObject withType(int opcode, String type) {
        if (opcode == ANEWARRAY) {
            return named("new-array").put("descriptor", "[" + Type.getObjectType(type));
        }
        String check = opcode == CHECKCAST ? "cast" : "instance-of";
        return named(opcode == NEW ? "new" : check).put("owner", BytecodeWriter.dotted(type));
    }

    private static JSONObject member(String op, String owner, String name, String descriptor) {
        JSONObject json = named(op).put("owner", BytecodeWriter.dotted(owner));
        return json.put("name", name).put("descriptor", descriptor);
    }

    private static JSONObject jump(int opcode) {
        if (opcode == GOTO || opcode == JSR) {
            return named(opcode == GOTO ? "goto" : "unsupported");
        }
        int condition = opcode >= IFNULL ? opcode - IFNULL : (opcode - IFEQ) % CONDITIONS.length;
        return named("if").put("name", CONDITIONS[condition]);
    }

    private static JSONObject tableSwitch(
            TableSwitchInsnNode node, Map<LabelNode, Integer> places) {
        JSONObject json = named("switch");
        for (int index = 0; index < node.labels.size(); index++) {
            json.append("keys", node.min + index);
            json.append("targets", places.get(node.labels.get(index)));
        }
        return json.append("targets", places.get(node.dflt));
    }

    private static JSONObject lookupSwitch(
            LookupSwitchInsnNode node, Map<LabelNode, Integer> places) {
        JSONObject json = named("switch").put("keys", node.keys);
        node.labels.forEach(label -> json.append("targets", places.get(label)));
        return json.append("targets", places.get(node.dflt));
    }

    /** A dynamic call goes by the class that links it. An array of arrays comes from no class. */
    private static JSONObject call(AbstractInsnNode node) {
        if (node instanceof InvokeDynamicInsnNode) {
            InvokeDynamicInsnNode call = (InvokeDynamicInsnNode) node;
            return member("call-static", call.bsm.getOwner(), call.name, call.desc);
        }
        if (!(node instanceof MethodInsnNode)) {
            return member("call-static", "", "new", "()Ljava/lang/Object;");
        }
        MethodInsnNode call = (MethodInsnNode) node;
        String ofObject = call.getOpcode() == INVOKESPECIAL ? "call-special" : "call-virtual";
        String op = call.getOpcode() == INVOKESTATIC ? "call-static" : ofObject;
        return member(op, call.owner, call.name, call.desc);
    }
}
