package invar.tools.trial;

import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Makes the project's classes call the Watch. Only the subject's report their coverage. */
final class Weaver {
    private static final String WATCH = Type.getInternalName(Watch.class);

    private final Subject subject;

    Weaver(Subject subject) {
        this.subject = subject;
    }

    byte[] weave(String name, byte[] plain) {
        ClassNode type = new ClassNode();
        new ClassReader(plain).accept(type, 0);
        for (MethodNode method : type.methods) {
            weave(method, subject.includes(name));
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        try {
            return writer.toByteArray();
        } catch (MethodTooLargeException overflow) {
            return plain;
        }
    }

    private void weave(MethodNode method, boolean isSubject) {
        InsnList code = method.instructions;
        if (code.size() == 0) {
            return;
        }
        int place = (method.name + method.desc).hashCode();
        for (AbstractInsnNode node : code.toArray()) {
            place = place * 31 + 17;
            if (node instanceof JumpInsnNode) {
                code.insertBefore(node, call("burn"));
            }
            if (isSubject && isConditional(node)) {
                code.insert(node, call("pass", place));
            } else if (isSubject && node instanceof LineNumberNode) {
                insertAtLine(code, (LineNumberNode) node, place);
            }
        }
        code.insert(call(method.name.equals("<clinit>") ? "beginInitializer" : "burn"));
    }

    private void insertAtLine(InsnList code, LineNumberNode start, int place) {
        InsnList calls = call("pass", place);
        if (subject.lines.contains(start.line)) {
            boolean isChanged = subject.changedLines.contains(start.line);
            calls.add(call(isChanged ? "changedLine" : "editedLine", start.line));
        }
        AbstractInsnNode first = start;
        while (first.getOpcode() < 0) {
            first = first.getNext();
        }
        // A frame names an object that is not yet constructed by the label before its NEW.
        if (first.getOpcode() == Opcodes.NEW) {
            code.insert(first, calls);
        } else {
            code.insertBefore(first, calls);
        }
    }

    private static boolean isConditional(AbstractInsnNode node) {
        return node instanceof JumpInsnNode && node.getOpcode() != Opcodes.GOTO
                && node.getOpcode() != Opcodes.JSR;
    }

    private static InsnList call(String name) {
        InsnList code = new InsnList();
        code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, WATCH, name, "()V", false));
        return code;
    }

    private static InsnList call(String name, int argument) {
        InsnList code = new InsnList();
        code.add(new LdcInsnNode(argument));
        code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, WATCH, name, "(I)V", false));
        return code;
    }
}
