package invar.tools.structure;

import invar.tools.outline.Fingerprint;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** A digest of some code or of a declaration, and the symbols that it reads. */
final class Summary {
    private static final Pattern CLASS_IN_SIGNATURE = Pattern.compile("L([^;<:]+)[;<]");
    private static final Pattern STARTS_PROCESS =
            Pattern.compile("java/lang/(ProcessBuilder\\.start|Runtime\\.exec)");
    private static final Pattern LOOKS_FOR_FILES = Pattern.compile(
            "java/(io/File|nio/file/Files)\\.(list.*|walk.*|find|newDirectoryStream|exists|is.*)"
            + "|java/lang/Class(Loader)?\\.get(System)?Resources?(AsStream)?");

    final Set<String> reads = new TreeSet<>();
    private final Program program;
    private final Fingerprint fingerprint = new Fingerprint();
    private final Set<MethodNode> inlined;

    Summary(Program program) {
        this(program, new HashSet<>());
    }

    private Summary(Program program, Set<MethodNode> inlined) {
        this.program = program;
        this.inlined = inlined;
    }

    /** For the objects that reflection gives, which know of every member. */
    static String symbolOfClassObject(String name) {
        return name + ".class";
    }

    /** Without its owner, since code may name a subclass of that. */
    static String symbolOf(FieldInsnNode field) {
        return field.name + ":" + field.desc;
    }

    String digest() {
        return fingerprint.toHex();
    }

    Summary add(Object word) {
        fingerprint.add(word);
        return this;
    }

    /** A descriptor, or a generic signature. It may be null. */
    Summary addSignature(String signature) {
        Matcher names = CLASS_IN_SIGNATURE.matcher(signature == null ? "" : signature);
        while (names.find()) {
            mention(names.group(1));
        }
        return add(signature);
    }

    Summary addAnnotations(List<AnnotationNode> annotations) {
        addValue(annotations == null ? Collections.emptyList() : annotations);
        return this;
    }

    /** As one piece, where its lines are not watched. */
    Summary addCode(MethodNode method) {
        for (FlowGraph.Node node :
                new FlowGraph(method, () -> new Summary(program, inlined)).nodes) {
            add(node.summary.digest()).add(node.next);
            reads.addAll(node.summary.reads);
        }
        return this;
    }

    /** Without the places that it jumps to. */
    void addInstruction(AbstractInsnNode node) {
        add(node.getOpcode());
        if (node instanceof VarInsnNode) {
            add(((VarInsnNode) node).var);
        } else if (node instanceof IntInsnNode) {
            add(((IntInsnNode) node).operand);
        } else if (node instanceof IincInsnNode) {
            add(((IincInsnNode) node).var).add(((IincInsnNode) node).incr);
        } else if (node instanceof LdcInsnNode) {
            addValue(((LdcInsnNode) node).cst);
        } else if (node instanceof TypeInsnNode) {
            addType(Type.getObjectType(((TypeInsnNode) node).desc));
        } else if (node instanceof MultiANewArrayInsnNode) {
            add(((MultiANewArrayInsnNode) node).dims);
            addType(Type.getType(((MultiANewArrayInsnNode) node).desc));
        } else {
            addUseOfMember(node);
        }
    }

    private void addUseOfMember(AbstractInsnNode node) {
        if (node instanceof FieldInsnNode) {
            addField((FieldInsnNode) node);
        } else if (node instanceof MethodInsnNode) {
            MethodInsnNode call = (MethodInsnNode) node;
            addCall(call.owner, call.name, call.desc);
        } else if (node instanceof InvokeDynamicInsnNode) {
            InvokeDynamicInsnNode call = (InvokeDynamicInsnNode) node;
            add(call.name).add(program.spell(Type.getMethodType(call.desc))).add(call.bsm);
            for (Object argument : call.bsmArgs) {
                addValue(argument);
            }
        }
    }

    private void addField(FieldInsnNode field) {
        addType(Type.getObjectType(field.owner));
        add(field.name).add(program.spell(Type.getType(field.desc)));
        if (field.getOpcode() == Opcodes.GETSTATIC && program.find(field.owner) != null) {
            reads.add(symbolOf(field));
        }
    }

    private void addCall(String owner, String name, String descriptor) {
        addType(Type.getObjectType(owner));
        add(program.spell(Type.getMethodType(descriptor)));
        ClassNode type = program.find(owner);
        MethodNode helper = type == null ? null : findSynthetic(type, name + descriptor);
        if (helper == null) {
            add(name);
            noteUseOfPlatform(owner + "." + name);
        } else if (program.keyOf(type, helper) != null) {
            add(program.keyOf(type, helper));
        } else if (inlined.add(helper)) {
            // Its name is only a number, and no trace tells that it ran.
            addCode(helper);
            inlined.remove(helper);
        }
    }

    private static MethodNode findSynthetic(ClassNode type, String signature) {
        return type.methods.stream()
                .filter(method -> (method.access & Opcodes.ACC_SYNTHETIC) != 0)
                .filter(method -> signature.equals(method.name + method.desc))
                .findFirst()
                .orElse(null);
    }

    private void noteUseOfPlatform(String method) {
        if (STARTS_PROCESS.matcher(method).matches()) {
            reads.add("<anything>");
        } else if (LOOKS_FOR_FILES.matcher(method).matches()) {
            reads.add("<files>");
        }
    }

    /** A constant, or a value in an annotation. */
    void addValue(Object value) {
        if (value instanceof Handle) {
            Handle handle = (Handle) value;
            add(handle.getTag());
            addHandle(handle);
        } else if (value instanceof Type) {
            addClassObject((Type) value);
        } else if (value instanceof AnnotationNode) {
            addSignature(((AnnotationNode) value).desc);
            addValue(((AnnotationNode) value).values);
        } else if (value instanceof List) {
            add(((List<?>) value).size());
            ((List<?>) value).forEach(this::addValue);
        } else if (value instanceof String[]) {
            addSignature(((String[]) value)[0]).add(((String[]) value)[1]);
        } else {
            addConstant(value);
        }
    }

    private void addHandle(Handle handle) {
        if (handle.getTag() > Opcodes.H_PUTSTATIC) {
            addCall(handle.getOwner(), handle.getName(), handle.getDesc());
        } else {
            add(handle.getName());
        }
    }

    /** A text may be the name of a class to load. */
    private void addConstant(Object value) {
        add(value == null ? null : value.getClass()).add(value);
        String name = String.valueOf(value).replace('.', '/');
        if (program.find(name) != null) {
            addClassObject(Type.getObjectType(name));
        }
    }

    private void addClassObject(Type type) {
        addType(type);
        if (type.getSort() == Type.OBJECT && program.find(type.getInternalName()) != null) {
            reads.add(symbolOfClassObject(program.spell(type)));
        }
    }

    private void addType(Type type) {
        add(program.spell(type));
        Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
        if (element.getSort() == Type.OBJECT) {
            mention(element.getInternalName());
        }
    }

    private void mention(String internalName) {
        if (program.find(internalName) != null) {
            reads.add(program.nameOf(internalName));
        }
    }
}
