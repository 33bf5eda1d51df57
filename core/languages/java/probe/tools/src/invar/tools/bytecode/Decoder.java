package invar.tools.bytecode;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.json.JSONArray;
import org.json.JSONObject;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Frame;

/**
 * Gives the operand stack's places numbers after those of the locals, so that all are registers.
 */
final class Decoder {
    private final ClassNode owner;
    private final MethodNode method;
    private final Map<LabelNode, Integer> places = new HashMap<>();

    Decoder(ClassNode owner, MethodNode method) {
        this.owner = owner;
        this.method = method;
        int place = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LabelNode) {
                places.put((LabelNode) instruction, place);
            }
            place += instruction.getOpcode() < 0 ? 0 : 1;
        }
    }

    void addTo(JSONObject json) {
        json.put("locals", method.maxLocals).put("registers", method.maxLocals + method.maxStack);
        try {
            json.put("code", code());
        } catch (AnalyzerException unverifiable) {
            json.put("code", new JSONArray().put(Operations.named("unsupported")));
            return;
        }
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            JSONObject handler = new JSONObject().put("target", places.get(block.handler));
            handler.put("start", places.get(block.start)).put("end", places.get(block.end));
            handler.put("type", block.type == null ? "" : BytecodeWriter.dotted(block.type));
            json.append("handlers", handler);
        }
    }

    private JSONArray code() throws AnalyzerException {
        Frame<BasicValue>[] frames =
                new Analyzer<>(new BasicInterpreter()).analyze(owner.name, method);
        JSONArray code = new JSONArray();
        int line = 0;
        for (int index = 0; index < frames.length; index++) {
            AbstractInsnNode instruction = method.instructions.get(index);
            if (instruction instanceof LineNumberNode) {
                line = ((LineNumberNode) instruction).line;
            } else if (instruction.getOpcode() >= 0) {
                code.put(decode(instruction, frames[index]).put("line", line));
            }
        }
        return code;
    }

    private JSONObject decode(AbstractInsnNode instruction, Frame<BasicValue> frame)
            throws AnalyzerException {
        if (frame == null) {
            return Operations.named("unsupported");
        }
        JSONObject json = Operations.describe(instruction, places);
        int top = method.maxLocals + frame.getStackSize();
        if (instruction instanceof IincInsnNode) {
            int local = ((IincInsnNode) instruction).var;
            return json.append("in", local).append("out", local);
        }
        if (instruction instanceof VarInsnNode) {
            int local = ((VarInsnNode) instruction).var;
            boolean loads = instruction.getOpcode() <= Opcodes.ALOAD;
            return json.append("in", loads ? local : top - 1).append("out", loads ? top : local);
        }
        addStackOperands(instruction, new Frame<>(frame), json);
        return json;
    }

    /** Runs it on a stack of values that can be told apart, and sees where they end up. */
    private void addStackOperands(AbstractInsnNode instruction, Frame<BasicValue> frame,
            JSONObject json) throws AnalyzerException {
        List<BasicValue> before = new ArrayList<>();
        Map<BasicValue, Integer> registers = new IdentityHashMap<>();
        for (int index = 0; index < frame.getStackSize(); index++) {
            before.add(new BasicValue(frame.getStack(index).getType()));
            registers.put(before.get(index), method.maxLocals + index);
        }
        frame.clearStack();
        before.forEach(frame::push);
        frame.execute(instruction, new BasicInterpreter());
        int kept = 0;
        while (kept < Math.min(before.size(), frame.getStackSize())
                && frame.getStack(kept) == before.get(kept)) {
            kept++;
        }
        boolean moves = json.getString("op").equals("move");
        for (int index = kept; !moves && index < before.size(); index++) {
            json.append("in", method.maxLocals + index);
        }
        for (int index = kept; index < frame.getStackSize(); index++) {
            BasicValue value = frame.getStack(index);
            json.append("out", method.maxLocals + index);
            if (moves) {
                json.append("in", registers.get(value));
            } else if (!json.has("type")) {
                json.put("type", value.getType().getDescriptor().substring(0, 1));
            }
        }
    }
}
