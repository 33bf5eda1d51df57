package invar.tools.trial;

import java.util.Arrays;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Makes the project's classes call the Watch. Only those near the subject report coverage. */
final class Weaver {
    private static final String WATCH = Type.getInternalName(Watch.class);
    private static final String COMPARISONS = Type.getInternalName(Comparisons.class);
    private static final List<String> TEXT_TESTS = Arrays.asList(
            "equals", "equalsIgnoreCase", "startsWith", "endsWith", "contains", "indexOf");

    private final Subject subject;

    Weaver(Subject subject) {
        this.subject = subject;
    }

    byte[] weave(String name, byte[] plain) {
        ClassNode type = new ClassNode();
        new ClassReader(plain).accept(type, 0);
        for (MethodNode method : type.methods) {
            weave(method, name);
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        try {
            return writer.toByteArray();
        } catch (MethodTooLargeException overflow) {
            return plain;
        }
    }

    private void weave(MethodNode method, String owner) {
        InsnList code = method.instructions;
        if (code.size() == 0) {
            return;
        }
        boolean isNear = subject.isNear(owner);
        boolean isEdited = false;
        int place = (owner + method.name + method.desc).hashCode();
        for (AbstractInsnNode node : code.toArray()) {
            place = place * 31 + 17;
            if (node instanceof JumpInsnNode) {
                code.insertBefore(node, call("burn"));
            }
            if (isNear && isConditional(node)) {
                code.insert(node, call("pass", place));
            } else if (isNear && node instanceof LineNumberNode) {
                LineNumberNode start = (LineNumberNode) node;
                isEdited = subject.includes(owner) && subject.lines.contains(start.line);
                insertAtLine(code, start, place, isEdited);
            }
            if (isNear) {
                reportComparison(code, node, Comparisons.placeFor(place >>> 4, isEdited));
            }
        }
        code.insert(call(method.name.equals("<clinit>") ? "beginInitializer" : "burn"));
    }

    private static void reportComparison(InsnList code, AbstractInsnNode node, int place) {
        InsnList report = new InsnList();
        if (node.getOpcode() == Opcodes.LCMP) {
            code.insertBefore(node, new LdcInsnNode(place));
            code.set(node, comparison("ofLongs", "(JJI)I"));
        } else if (node.getOpcode() >= Opcodes.IF_ICMPEQ && node.getOpcode() <= Opcodes.IF_ICMPLE) {
            report.add(new InsnNode(Opcodes.DUP2));
            report.add(new LdcInsnNode(place));
            report.add(comparison("ofNumbers", "(III)V"));
            code.insertBefore(node, report);
        } else if (node instanceof MethodInsnNode && testsText((MethodInsnNode) node)) {
            report.add(new InsnNode(Opcodes.DUP2));
            report.add(new LdcInsnNode(place));
            report.add(new LdcInsnNode(((MethodInsnNode) node).name));
            report.add(comparison(
                    "ofTexts", "(Ljava/lang/Object;Ljava/lang/Object;ILjava/lang/String;)V"));
            code.insertBefore(node, report);
        }
    }

    private static boolean testsText(MethodInsnNode call) {
        Type[] parameters = Type.getArgumentTypes(call.desc);
        return call.owner.equals("java/lang/String") && TEXT_TESTS.contains(call.name)
                && parameters.length == 1 && parameters[0].getSort() == Type.OBJECT;
    }

    private static MethodInsnNode comparison(String name, String descriptor) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, COMPARISONS, name, descriptor, false);
    }

    private void insertAtLine(InsnList code, LineNumberNode start, int place, boolean isEdited) {
        InsnList calls = call("pass", place);
        if (isEdited) {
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
