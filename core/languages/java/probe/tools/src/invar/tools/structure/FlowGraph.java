package invar.tools.structure;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** A method's basic blocks, each cut once more wherever a line begins. */
final class FlowGraph {
    static final class Node {
        final Summary summary;
        /** Zero unless a line begins with it, since only then does the agent note that it ran. */
        final int line;
        /** From the label of an edge to the index of a node. */
        final Map<String, Integer> next = new TreeMap<>();
        private AbstractInsnNode last;

        Node(Summary summary, int line) {
            this.summary = summary;
            this.line = line;
        }
    }

    final List<Node> nodes = new ArrayList<>();
    private final MethodNode method;
    private final Map<LabelNode, Integer> places = new HashMap<>();

    FlowGraph(MethodNode method, Supplier<Summary> summaries) {
        this.method = method;
        cut(summaries);
        for (int index = 0; index < nodes.size(); index++) {
            Node node = nodes.get(index);
            jumpsOf(node.last).forEach((label, target) -> node.next.put(label, places.get(target)));
            if (goesOn(node.last) && index + 1 < nodes.size()) {
                node.next.put("next", index + 1);
            }
            addHandlers(node);
        }
    }

    private void cut(Supplier<Summary> summaries) {
        Set<LabelNode> borders = borders();
        Node open = null;
        int line = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode) {
                line = ((LineNumberNode) instruction).line;
                open = null;
            } else if (borders.contains(instruction)) {
                places.put((LabelNode) instruction, nodes.size());
                open = null;
            } else if (instruction.getOpcode() >= 0) {
                if (open == null) {
                    open = new Node(summaries.get(), line);
                    nodes.add(open);
                }
                open.summary.addInstruction(instruction);
                open.last = instruction;
                open = goesOn(instruction) && jumpsOf(instruction).isEmpty() ? open : null;
                line = 0;
            }
        }
    }

    private Set<LabelNode> borders() {
        Set<LabelNode> labels = new HashSet<>();
        method.instructions.forEach(each -> labels.addAll(jumpsOf(each).values()));
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            labels.add(block.start);
            labels.add(block.end);
            labels.add(block.handler);
        }
        return labels;
    }

    /** The first that fits an exception takes it, so their order is part of the label. */
    private void addHandlers(Node node) {
        InsnList code = method.instructions;
        int place = code.indexOf(node.last);
        int rank = 0;
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            if (code.indexOf(block.start) < place && place < code.indexOf(block.end)) {
                node.next.put("catch " + rank++ + " " + block.type, places.get(block.handler));
            }
        }
    }

    private static Map<String, LabelNode> jumpsOf(AbstractInsnNode instruction) {
        Map<String, LabelNode> jumps = new HashMap<>();
        if (instruction instanceof JumpInsnNode) {
            jumps.put("jump", ((JumpInsnNode) instruction).label);
        } else if (instruction instanceof TableSwitchInsnNode) {
            TableSwitchInsnNode table = (TableSwitchInsnNode) instruction;
            jumps.put("default", table.dflt);
            for (int i = 0; i < table.labels.size(); i++) {
                jumps.put("case " + (table.min + i), table.labels.get(i));
            }
        } else if (instruction instanceof LookupSwitchInsnNode) {
            LookupSwitchInsnNode lookup = (LookupSwitchInsnNode) instruction;
            jumps.put("default", lookup.dflt);
            for (int i = 0; i < lookup.labels.size(); i++) {
                jumps.put("case " + lookup.keys.get(i), lookup.labels.get(i));
            }
        }
        return jumps;
    }

    private static boolean goesOn(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        boolean switchesOrReturns = opcode >= Opcodes.TABLESWITCH && opcode <= Opcodes.RETURN;
        return !switchesOrReturns && opcode != Opcodes.GOTO && opcode != Opcodes.ATHROW;
    }
}
