package invar.agent.weave;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;

/** The probe takes values as an Object, a boolean, a char, a long or a double. */
final class Passing {
    private Passing() {}

    /** Converts the value on top of the stack, and returns the descriptor that it then has. */
    static String widen(InsnList list, Type type) {
        if (type.getSort() >= Type.ARRAY) {
            return "Ljava/lang/Object;";
        }
        if (type.getSort() >= Type.BYTE && type.getSort() <= Type.INT) {
            list.add(new InsnNode(Opcodes.I2L));
            return "J";
        }
        if (type.getSort() == Type.FLOAT) {
            list.add(new InsnNode(Opcodes.F2D));
            return "D";
        }
        return type.getDescriptor();
    }
}
