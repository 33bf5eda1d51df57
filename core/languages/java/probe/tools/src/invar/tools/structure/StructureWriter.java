package invar.tools.structure;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.json.JSONArray;
import org.json.JSONObject;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Describes a program as core/languages/structure.h has it. */
public final class StructureWriter {
    private static final Pattern CONTAINER =
            Pattern.compile("\\[.*|Ljava/(util/|lang/(ThreadLocal|StringB)).*");
    private static final Pattern MUTATOR = Pattern.compile(
            "(add|put|remove|clear|offer|push|merge|compute|replace|append|set|getAnd|compareAnd"
            + "|increment|decrement|update).*");

    private final Program program;
    private final Callers callers;

    public StructureWriter(Program program) {
        this.program = program;
        callers = new Callers(program);
    }

    public JSONObject toJson() {
        JSONArray types = new JSONArray();
        JSONArray tests = new JSONArray();
        for (ClassNode type : program.classes()) {
            types.put(describe(type));
            addTests(type, tests);
        }
        program.twins.forEach(type -> addTests(type, tests));
        return new JSONObject().put("types", types).put("tests", tests);
    }

    private void addTests(ClassNode type, JSONArray tests) {
        if (!program.isTest(type) || has(type.access, Opcodes.ACC_ABSTRACT)) {
            return;
        }
        String owner = type.name.replace('/', '.');
        for (String name : callers.testsOf(type)) {
            tests.put(new JSONObject().put("id", owner + "#" + name).put("owner", owner));
        }
    }

    private JSONObject describe(ClassNode type) {
        String name = program.nameOf(type.name);
        Summary declaration = declarationOf(type);
        JSONObject json = new JSONObject().put("name", name).append("symbols", name);
        json.put("file", type.name.substring(0, type.name.lastIndexOf('/') + 1) + type.sourceFile);
        json.put("test", program.isTest(type));
        json.put("declaration", declaration.digest()).put("reads", declaration.reads);
        Program.supertypesOf(type).forEach(each -> json.append("supertypes", program.nameOf(each)));
        for (FieldNode field : type.fields) {
            if (isConstant(field)) {
                json.append(
                        "members", member(type, field.name, new Summary(program).add(field.value)));
            }
        }
        for (MethodNode method : type.methods) {
            if (!has(method.access, Opcodes.ACC_SYNTHETIC)
                    || has(method.access, Opcodes.ACC_BRIDGE)) {
                json.append("members", memberOf(type, method));
            }
            if (program.keyOf(type, method) != null) {
                json.append("routines", routineOf(type, method));
            }
        }
        return json;
    }

    private Summary declarationOf(ClassNode type) {
        Summary summary = new Summary(program).add(type.access & ~Opcodes.ACC_DEPRECATED);
        summary.addSignature(type.signature).addAnnotations(type.visibleAnnotations);
        Program.supertypesOf(type).forEach(each -> summary.add(program.nameOf(each)));
        for (FieldNode field : type.fields) {
            if (!isConstant(field)) {
                addField(field, summary);
            }
        }
        // Two modules have a class of that name, and a trace does not tell which of them ran.
        for (ClassNode twin : program.twins) {
            if (twin.name.equals(type.name)) {
                twin.fields.forEach(field -> addField(field, summary));
                twin.methods.forEach(method -> summary.add(method.name).addCode(method));
                type.methods.forEach(summary::addCode);
            }
        }
        return summary;
    }

    private void addField(FieldNode field, Summary summary) {
        summary.add(field.name).add(field.access & ~Opcodes.ACC_DEPRECATED).add(field.value);
        summary.addAnnotations(field.visibleAnnotations);
        // The outer object of an inner one is nothing that reflection is led to.
        if (!has(field.access, Opcodes.ACC_SYNTHETIC)) {
            summary.addSignature(field.signature == null ? field.desc : field.signature);
        }
    }

    /** The compiler copies it into the code that uses it. */
    private static boolean isConstant(FieldNode field) {
        return has(field.access, Opcodes.ACC_STATIC) && field.value != null
                && field.visibleAnnotations == null && !field.name.equals("serialVersionUID");
    }

    private JSONObject member(ClassNode type, String name, Summary summary) {
        return new JSONObject()
                .put("name", name)
                .put("digest", summary.digest())
                .put("reads", summary.reads)
                .append("symbols", Summary.symbolOfClassObject(program.nameOf(type.name)));
    }

    private JSONObject memberOf(ClassNode type, MethodNode method) {
        Summary summary = new Summary(program).add(method.access & ~Opcodes.ACC_DEPRECATED);
        summary.add(method.signature)
                .add(method.exceptions)
                .addAnnotations(method.visibleAnnotations);
        summary.addValue(method.annotationDefault);
        if (method.visibleParameterAnnotations != null) {
            for (List<AnnotationNode> annotations : method.visibleParameterAnnotations) {
                summary.addAnnotations(annotations);
            }
        }
        String key = program.keyOf(type, method);
        boolean isBridge = has(method.access, Opcodes.ACC_BRIDGE);
        boolean runsUnseen = key == null && method.instructions.size() > 0 && !isBridge;
        if (runsUnseen) {
            summary.addCode(method);
        }
        return member(type, method.name + program.spell(Type.getMethodType(method.desc)), summary)
                .put("routine", key)
                .put("inherited", Callers.isInherited(method))
                .put("implicit",
                        runsUnseen || method.name.equals("<clinit>")
                                || has(type.access, Opcodes.ACC_ANNOTATION)
                                || callers.isCalledFromOutside(type, method));
    }

    private JSONObject routineOf(ClassNode type, MethodNode method) {
        JSONObject json = new JSONObject().put("key", program.keyOf(type, method));
        json.put("initializer", method.name.equals("<clinit>"))
                .put("writes", staticsWrittenBy(method));
        if (program.isTest(type)) {
            return json.append("nodes", nodeOf(new Summary(program).addCode(method)));
        }
        for (FlowGraph.Node node : new FlowGraph(method, () -> new Summary(program)).nodes) {
            json.append(
                    "nodes", nodeOf(node.summary).put("line", node.line).put("next", node.next));
        }
        return json;
    }

    private static JSONObject nodeOf(Summary summary) {
        return new JSONObject().put("code", summary.digest()).put("reads", summary.reads);
    }

    private static Set<String> staticsWrittenBy(MethodNode method) {
        Set<String> assigned = new TreeSet<>();
        Set<String> containers = new TreeSet<>();
        boolean mutates = false;
        for (AbstractInsnNode node : method.instructions) {
            int opcode = node.getOpcode();
            if (opcode == Opcodes.PUTSTATIC) {
                assigned.add(Summary.symbolOf((FieldInsnNode) node));
            } else if (opcode == Opcodes.GETSTATIC
                    && CONTAINER.matcher(((FieldInsnNode) node).desc).matches()) {
                containers.add(Summary.symbolOf((FieldInsnNode) node));
            }
            mutates |= opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE
                    || node instanceof MethodInsnNode
                            && MUTATOR.matcher(((MethodInsnNode) node).name).matches();
        }
        if (mutates) {
            assigned.addAll(containers);
        }
        return assigned;
    }

    private static boolean has(int access, int flag) {
        return (access & flag) != 0;
    }
}
