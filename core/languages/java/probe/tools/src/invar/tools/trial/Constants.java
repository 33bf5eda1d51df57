package invar.tools.trial;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.json.JSONArray;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** The literals in the classes near the subject, and the types and members that they ask for. */
final class Constants {
    private static final int LONGEST_TEXT = 60;

    final Set<String> mentioned = new LinkedHashSet<>();
    /** Those with a line of an edited method. */
    final Set<String> editedClasses = new LinkedHashSet<>();
    /** The fields and methods of the project that the edited methods use. */
    final Set<String> members = new LinkedHashSet<>();
    /** A word for each test for null in the edited methods. */
    final List<String> guards = new ArrayList<>();
    private final Set<Object> changed = new LinkedHashSet<>();
    private final Set<Object> near = new LinkedHashSet<>();
    private final Set<Object> far = new LinkedHashSet<>();
    private final Subject subject;
    private final ProjectClasses classes;

    Constants(Subject subject, ProjectClasses classes) {
        this.subject = subject;
        this.classes = classes;
        classes.names().stream().filter(subject::isNear).forEach(this::read);
    }

    JSONArray changedToJson() {
        return toJson(changed);
    }

    JSONArray nearToJson() {
        return toJson(near);
    }

    JSONArray farToJson() {
        return toJson(far);
    }

    private void read(String name) {
        ClassNode type = new ClassNode();
        new ClassReader(classes.plain(name)).accept(type, ClassReader.SKIP_FRAMES);
        for (FieldNode field : type.fields) {
            far.add(field.name.equals("serialVersionUID") ? null : field.value);
        }
        for (MethodNode method : type.methods) {
            boolean isEntry = subject.entries.contains(idOf(name, method));
            int line = 0;
            for (AbstractInsnNode node : method.instructions) {
                if (node instanceof LineNumberNode && subject.includes(name)) {
                    line = ((LineNumberNode) node).line;
                    if (subject.lines.contains(line)) {
                        addEdited(type, method);
                    }
                }
                add(node, line, isEntry);
            }
        }
    }

    /** Through a generic supertype, it takes any Object, and its bridge casts that. */
    private void addEdited(ClassNode type, MethodNode edited) {
        editedClasses.add(Type.getObjectType(type.name).getClassName());
        for (MethodNode method : type.methods) {
            if ((method.access & Opcodes.ACC_BRIDGE) != 0 && method.name.equals(edited.name)) {
                method.instructions.forEach(this::addIfCast);
            }
        }
    }

    private void addIfCast(AbstractInsnNode node) {
        if (node.getOpcode() == Opcodes.CHECKCAST) {
            mention(node);
        }
    }

    private void mention(AbstractInsnNode node) {
        mentioned.add(Type.getObjectType(((TypeInsnNode) node).desc).getClassName());
    }

    private static String idOf(String owner, MethodNode method) {
        return Arrays.stream(Type.getArgumentTypes(method.desc))
                .map(Type::getClassName)
                .collect(Collectors.joining(",", owner + "." + method.name + "(", ")"));
    }

    private void add(AbstractInsnNode node, int line, boolean isEntry) {
        boolean isEdited = subject.lines.contains(line);
        (isEdited ? near : far).addAll(literalsOf(node));
        if (subject.changedLines.contains(line)) {
            changed.addAll(literalsOf(node));
        }
        if (node.getOpcode() == Opcodes.INSTANCEOF && (isEntry || isEdited)) {
            mention(node);
        } else if (isEdited) {
            addIfCast(node);
        }
        if (isEdited && mindsNull(node)) {
            guards.add("null");
        }
        if (isEdited && node instanceof FieldInsnNode) {
            addMember(((FieldInsnNode) node).owner, ((FieldInsnNode) node).name);
        } else if (isEdited && node instanceof MethodInsnNode) {
            addMember(((MethodInsnNode) node).owner, ((MethodInsnNode) node).name);
        }
    }

    private static boolean mindsNull(AbstractInsnNode node) {
        return node.getOpcode() == Opcodes.IFNULL || node.getOpcode() == Opcodes.IFNONNULL
                || node instanceof MethodInsnNode && ((MethodInsnNode) node).name.contains("Null");
    }

    private void addMember(String owner, String name) {
        if (classes.names().contains(owner.replace('/', '.'))) {
            members.add(name);
        }
    }

    private static Collection<?> literalsOf(AbstractInsnNode node) {
        if (node instanceof LdcInsnNode) {
            return Collections.singleton(((LdcInsnNode) node).cst);
        }
        if (node instanceof IntInsnNode && node.getOpcode() != Opcodes.NEWARRAY) {
            return Collections.singleton(((IntInsnNode) node).operand);
        }
        if (node instanceof LookupSwitchInsnNode) {
            return ((LookupSwitchInsnNode) node).keys;
        }
        if (node instanceof TableSwitchInsnNode) {
            TableSwitchInsnNode table = (TableSwitchInsnNode) node;
            return IntStream.rangeClosed(table.min, table.max).boxed().collect(Collectors.toList());
        }
        return node instanceof InvokeDynamicInsnNode ? piecesOf((InvokeDynamicInsnNode) node)
                                                     : Collections.emptyList();
    }

    /** Since Java 9, the literals of a concatenation are one recipe. */
    private static List<String> piecesOf(InvokeDynamicInsnNode node) {
        boolean concatenates = node.name.equals("makeConcatWithConstants");
        return concatenates ? Arrays.asList(((String) node.bsmArgs[0]).split("\u0001"))
                            : Collections.emptyList();
    }

    private static JSONArray toJson(Set<Object> values) {
        JSONArray terms = new JSONArray();
        for (Object value : values) {
            if (value instanceof String && ((String) value).length() <= LONGEST_TEXT) {
                terms.put(Term.toJson("text", value));
            } else if (value instanceof Number) {
                boolean isReal = value instanceof Float || value instanceof Double;
                terms.put(Term.toJson(isReal ? "real" : "integer", value));
            }
            // In a class file, a character is a number.
            if (value instanceof Integer && isCommonCharacter((Integer) value)) {
                terms.put(Term.toJson("text", (char) (int) (Integer) value));
            }
        }
        return terms;
    }

    private static boolean isCommonCharacter(int unit) {
        return unit == '\t' || unit == '\n' || unit == '\r' || (unit >= ' ' && unit <= '~');
    }
}
