package invar.tools.outline;

import invar.tools.CodeFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.Function;
import org.json.JSONArray;
import org.json.JSONObject;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** Joins class files to their source, into the outline that core/languages/outline.h describes. */
public final class Outliner {
    private final Path root;
    private final JSONArray methods = new JSONArray();
    private final JSONArray types = new JSONArray();
    private final Map<String, String> stableNames = new HashMap<>();
    private final CallSites callSites = new CallSites();
    private final Hierarchy hierarchy = new Hierarchy();
    private final Promises promises = new Promises(hierarchy);

    public Outliner(Path root) {
        this.root = root;
    }

    public void add(CodeFolder folder, Path tableFile) throws IOException {
        SourceIndex index = new SourceIndex(folder);
        Map<ClassNode, SourceClass> classes = new LinkedHashMap<>();
        for (ClassNode compiled : ClassFiles.read(folder.classes)) {
            SourceClass source = index.claim(compiled);
            if (source != null) {
                classes.put(compiled, source);
                stableNames.put(compiled.name.replace('/', '.'), source.stableName);
            }
        }
        TableWriter table = new TableWriter(folder);
        classes.forEach((compiled, source) -> addClass(compiled, source, folder.isTest, table));
        table.write(tableFile);
    }

    public JSONObject toJson() {
        callSites.describeAll();
        hierarchy.describeAll();
        return new JSONObject()
                .put("methods", methods)
                .put("types", types)
                .put("exceptions", promises.describeAll());
    }

    private void addClass(ClassNode type, SourceClass source, boolean isTest, TableWriter table) {
        table.addClass(type.name, source.stableName);
        JSONObject description = describeType(type, source).put("test", isTest);
        types.put(description);
        if (!isTest) {
            promises.addType(type, source, description);
        }
        callSites.addType(type);
        hierarchy.addType(type);
        for (CompiledMethod method : methodsOf(type)) {
            // A test's lambda counts as part of the test.
            boolean isHidden = !method.isWrittenByHand() || isTest && method.isLambda();
            SourceMember member = isHidden ? null : SourceIndex.claim(source, method);
            if (member != null) {
                JSONObject json = describe(type, source, member, isTest);
                addCompiledFacts(json, type, source, member, method);
                callSites.addMethod(type, method.node, methods.length() - 1, json);
                if (!isTest) {
                    hierarchy.addMethod(type, method.node, json);
                    promises.addMethod(type, method.node, member, json);
                }
                table.addMethod(method.node.name + method.node.desc, json.getString("key"));
            }
        }
        for (SourceMember member : source.members) {
            // Constants need no code to initialise them, but an edit of one must still show.
            if (!member.isClaimed && member.name.equals("<clinit>")) {
                describe(type, source, member, isTest).put("runs", false);
            }
        }
    }

    /** Lambdas by their number, which follows the source where they share a line. */
    private static List<CompiledMethod> methodsOf(ClassNode type) {
        List<CompiledMethod> all = new ArrayList<>();
        for (MethodNode node : type.methods) {
            all.add(new CompiledMethod(node));
        }
        all.sort(Comparator.comparing(method
                -> method.isLambda()
                        ? Integer.parseInt("0" + method.node.name.replaceAll(".*\\D", ""))
                        : -1));
        return all;
    }

    private JSONObject describeType(ClassNode type, SourceClass source) {
        JSONArray fields = new JSONArray();
        for (FieldNode field : type.fields) {
            if (!isConstant(field)) {
                fields.put(describeField(field, type));
            }
        }
        JSONObject json = new JSONObject().put("name", source.stableName).put("fields", fields);
        return json.put("file", root.relativize(source.file.path).toString());
    }

    /** The probe sees changes within the JDK's collections, builders and atomics only. */
    private static boolean isConstant(FieldNode field) {
        int flags = Opcodes.ACC_STATIC | Opcodes.ACC_FINAL;
        return (field.access & flags) == flags
                && !field.desc.matches("Ljava/(util/|lang/StringB).*");
    }

    private JSONObject describeField(FieldNode field, ClassNode type) {
        JSONObject json = new JSONObject();
        json.put("name", field.name);
        json.put("type", stableName(Type.getType(field.desc)));
        json.put("integer", field.desc.matches("[BSIJ]"));
        json.put("static", (field.access & Opcodes.ACC_STATIC) != 0);
        json.put("initialization", CompiledMethod.initializationOf(field.name, type));
        return json;
    }

    private JSONObject describe(
            ClassNode type, SourceClass source, SourceMember member, boolean isTest) {
        JSONObject json = new JSONObject();
        json.put("id", type.name.replace('/', '.') + "." + member.name + "()");
        json.put("key", source.stableName + "." + member.name + "()");
        json.put("owner", source.stableName);
        json.put("name", member.place.isEmpty() ? member.name : member.place);
        json.put("kind", kindOf(member));
        json.put("file", root.relativize(source.file.path).toString());
        json.put("line", member.line);
        json.put("last_line", member.lastLine);
        json.put("test", isTest);
        json.put("code", Fingerprint.of(member.code));
        if (member.body != null) {
            json.put("body", member.body.digest());
            json.put("steps", isTest ? Collections.emptyList() : member.body.stepDigests());
        }
        json.put("exits", member.exits);
        if (!isTest) {
            json.put("temporaries", member.temporaries).put("documentation", member.documentation);
        }
        methods.put(json);
        return json;
    }

    private void addCompiledFacts(JSONObject json, ClassNode type, SourceClass source,
            SourceMember member, CompiledMethod method) {
        String owner = type.name.replace('/', '.');
        json.put("id", owner + "." + method.node.name + signature(method, Type::getClassName));
        String keyName = method.isLambda() ? member.place
                                           : member.name + signature(method, this::stableName);
        json.put("key", source.stableName + "." + keyName);
        json.put("public", method.has(Opcodes.ACC_PUBLIC));
        json.put("private", method.has(Opcodes.ACC_PRIVATE));
        json.put("receiver", method.has(Opcodes.ACC_STATIC) ? "" : "this");
        json.put("role", method.role());
        json.put("lines", new TreeSet<>(method.lines));
        json.put("constants", method.constants());
        Type result = Type.getReturnType(method.node.desc);
        json.put("result", result.getSort() == Type.VOID ? "" : stableName(result));
        JSONArray parameters = new JSONArray();
        for (int i = 0; i < method.parameters.length; i++) {
            JSONObject parameter = new JSONObject();
            parameter.put("name", method.parameterName(i));
            parameter.put("type", stableName(method.parameters[i]));
            parameters.put(parameter);
            if (method.comparesWithNull(i)) {
                json.append("null_checked", i);
            }
        }
        json.put("parameters", parameters);
    }

    private static String signature(CompiledMethod method, Function<Type, String> naming) {
        StringJoiner joined = new StringJoiner(",", "(", ")");
        for (Type parameter : method.parameters) {
            joined.add(naming.apply(parameter));
        }
        return joined.toString();
    }

    private String stableName(Type type) {
        return stableNames.getOrDefault(type.getClassName(), type.getClassName());
    }

    private static String kindOf(SourceMember member) {
        switch (member.name) {
            case "<init>":
                return "constructor";
            case "<clinit>":
                return "initializer";
            case SourceMember.LAMBDA:
                return "lambda";
            default:
                return "method";
        }
    }
}
