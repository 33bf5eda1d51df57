package invar.agent.weave;

import invar.agent.record.Frame;
import invar.agent.record.Lines;
import invar.agent.record.MethodTable.TracedMethod;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Adds the calls to {@link Frame} to one method. It adds no member to the class and no branch to
 * the code: only one local variable, after all the others, and handlers at the very end.
 */
final class MethodWeaver implements Opcodes {
    private static final String FRAME = Type.getInternalName(Frame.class);
    private static final Type OBJECT = Type.getType(Object.class);

    private final MethodNode method;
    private final TracedMethod traced;
    private final InsnList code;
    private final boolean hasStackMaps;
    private final boolean isConstructor;
    private final int frameSlot;

    MethodWeaver(ClassNode owner, MethodNode method, TracedMethod traced) {
        this.method = method;
        this.traced = traced;
        code = method.instructions;
        hasStackMaps = (owner.version & 0xFFFF) >= V1_6;
        isConstructor = method.name.equals("<init>");
        frameSlot = method.maxLocals;
    }

    void weave() {
        AbstractInsnNode delegation = isConstructor ? findDelegation() : null;
        watchHandlers();
        watchExits();
        if (!traced.isTest) {
            watchLines();
        }
        LabelNode start = new LabelNode();
        LabelNode end = new LabelNode();
        code.insert(start);
        code.insert(entry());
        code.add(end);
        if (delegation == null) {
            addHandler(start, end, TOP);
        } else {
            watchAround(delegation, start, end);
        }
    }

    /** Finds super() or this(): the constructor call that no NEW instruction waits for. */
    private AbstractInsnNode findDelegation() {
        List<AbstractInsnNode> found = new ArrayList<>();
        int waiting = 0;
        for (AbstractInsnNode instruction : code) {
            if (instruction.getOpcode() == NEW) {
                waiting++;
            } else if (isConstructorCall(instruction) && waiting > 0) {
                waiting--;
            } else if (isConstructorCall(instruction)) {
                found.add(instruction);
            }
        }
        if (found.size() != 1) {
            throw new IllegalStateException("a constructor has no single call to super()");
        }
        return found.get(0);
    }

    private static boolean isConstructorCall(AbstractInsnNode instruction) {
        return instruction.getOpcode() == INVOKESPECIAL
                && ((MethodInsnNode) instruction).name.equals("<init>");
    }

    private InsnList entry() {
        InsnList list = new InsnList();
        list.add(new LdcInsnNode(traced.id));
        list.add(new MethodInsnNode(INVOKESTATIC, FRAME, "enter", "(I)L" + FRAME + ";"));
        list.add(new VarInsnNode(ASTORE, frameSlot));
        if (!traced.hasValues) {
            return list;
        }
        boolean isStatic = (method.access & ACC_STATIC) != 0;
        boolean hasReceiver = !isStatic && !isConstructor;
        pass(list, hasReceiver ? new VarInsnNode(ALOAD, 0) : new InsnNode(ACONST_NULL), OBJECT);
        int slot = isStatic ? 0 : 1;
        for (Type parameter : Type.getArgumentTypes(method.desc)) {
            pass(list, new VarInsnNode(parameter.getOpcode(ILOAD), slot), parameter);
            slot += parameter.getSize();
        }
        list.add(notify("begin"));
        return list;
    }

    private void watchHandlers() {
        Set<LabelNode> handlers = new HashSet<>();
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            // A handler that covers itself, as for synchronized, would loop if the call overflowed.
            if (block.type != null && handlers.add(block.handler)) {
                code.insertBefore(firstInstructionAt(block.handler), notify("caught"));
            }
        }
    }

    private static AbstractInsnNode firstInstructionAt(AbstractInsnNode label) {
        AbstractInsnNode first = label;
        while (first != null && first.getOpcode() < 0) {
            first = first.getNext();
        }
        return first;
    }

    private void watchLines() {
        for (AbstractInsnNode instruction : code.toArray()) {
            if (instruction instanceof LineNumberNode) {
                watchLine((LineNumberNode) instruction);
            }
        }
    }

    private void watchLine(LineNumberNode line) {
        InsnList list = new InsnList();
        list.add(new FieldInsnNode(GETSTATIC, Type.getInternalName(Lines.class), "RAN", "[Z"));
        list.add(new LdcInsnNode(Lines.indexOf(traced.id, line.line)));
        list.add(new InsnNode(ICONST_1));
        list.add(new InsnNode(BASTORE));
        AbstractInsnNode first = firstInstructionAt(line);
        // Stack maps name an object under construction by the label of its NEW.
        if (first != null && first.getOpcode() == NEW) {
            code.insert(first, list);
        } else if (first != null) {
            code.insertBefore(first, list);
        }
    }

    private void watchExits() {
        int line = 0;
        for (AbstractInsnNode instruction : code.toArray()) {
            int opcode = instruction.getOpcode();
            if (instruction instanceof LineNumberNode) {
                line = ((LineNumberNode) instruction).line;
            } else if (instruction instanceof FrameNode) {
                declareFrameSlot(((FrameNode) instruction).local);
            } else if (opcode >= IRETURN && opcode <= RETURN) {
                code.insertBefore(instruction, beforeReturn(line));
            } else if (opcode == ATHROW) {
                code.insertBefore(instruction, beforeThrow(line));
            }
        }
    }

    private InsnList beforeReturn(int line) {
        InsnList list = new InsnList();
        Type result = Type.getReturnType(method.desc);
        if (traced.hasValues && result.getSort() == Type.VOID) {
            pass(list, new InsnNode(ACONST_NULL), OBJECT);
        } else if (traced.hasValues) {
            int scratch = frameSlot + 1;
            list.add(new InsnNode(result.getSize() == 2 ? DUP2 : DUP));
            list.add(new VarInsnNode(result.getOpcode(ISTORE), scratch));
            pass(list, new VarInsnNode(result.getOpcode(ILOAD), scratch), result);
        }
        list.add(loadFrame());
        list.add(new LdcInsnNode(line));
        list.add(call("returned", "(I)V"));
        return list;
    }

    private InsnList beforeThrow(int line) {
        InsnList list = frameAndException();
        list.add(new LdcInsnNode(line));
        list.add(call("throwing", "(Ljava/lang/Throwable;I)V"));
        return list;
    }

    /** The verifier allows a handler before super() and one after it, but none across it. */
    private void watchAround(AbstractInsnNode delegation, LabelNode start, LabelNode end) {
        LabelNode before = new LabelNode();
        LabelNode after = new LabelNode();
        code.insertBefore(delegation, notify("delegating"));
        code.insertBefore(delegation, before);
        InsnList list = new InsnList();
        list.add(after);
        list.add(loadFrame());
        list.add(new VarInsnNode(ALOAD, 0));
        list.add(call("constructed", "(Ljava/lang/Object;)V"));
        code.insert(delegation, list);
        addHandler(start, before, UNINITIALIZED_THIS);
        addHandler(after, end, TOP);
    }

    private void addHandler(LabelNode start, LabelNode end, Object firstLocal) {
        LabelNode handler = new LabelNode();
        code.add(handler);
        if (hasStackMaps) {
            List<Object> locals = new ArrayList<>();
            if (frameSlot > 0) {
                locals.add(firstLocal);
            }
            declareFrameSlot(locals);
            Object[] stack = {"java/lang/Throwable"};
            code.add(new FrameNode(F_NEW, locals.size(), locals.toArray(), 1, stack));
        }
        code.add(frameAndException());
        code.add(call("threw", "(Ljava/lang/Throwable;)V"));
        code.add(new InsnNode(ATHROW));
        method.tryCatchBlocks.add(new TryCatchBlockNode(start, end, handler, null));
    }

    private void declareFrameSlot(List<Object> locals) {
        int used = 0;
        for (Object local : locals) {
            used += LONG.equals(local) || DOUBLE.equals(local) ? 2 : 1;
        }
        for (; used < frameSlot; used++) {
            locals.add(TOP);
        }
        locals.add(FRAME);
    }

    private void pass(InsnList list, AbstractInsnNode load, Type type) {
        list.add(loadFrame());
        list.add(load);
        String passedAs = Passing.widen(list, type);
        list.add(call("pass", "(" + passedAs + ")V"));
    }

    /** Leaves the exception on the stack, with the frame and a copy of the exception above it. */
    private InsnList frameAndException() {
        InsnList list = new InsnList();
        list.add(new InsnNode(DUP));
        list.add(loadFrame());
        list.add(new InsnNode(SWAP));
        return list;
    }

    private InsnList notify(String event) {
        InsnList list = new InsnList();
        list.add(loadFrame());
        list.add(call(event, "()V"));
        return list;
    }

    private AbstractInsnNode loadFrame() {
        return new VarInsnNode(ALOAD, frameSlot);
    }

    private static AbstractInsnNode call(String name, String descriptor) {
        return new MethodInsnNode(INVOKEVIRTUAL, FRAME, name, descriptor);
    }
}
