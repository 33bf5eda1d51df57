package invar.tools.outline;

import invar.tools.JdkTypes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.json.JSONObject;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Gathers what documentation a method inherits, and which exception is a kind of which. */
final class Promises {
    /** The runtime and the JDK throw these, though the project's code may never name them. */
    private static final String[] USUAL_EXCEPTIONS = {"io.EOF", "io.FileNotFound", "io.IO",
            "io.UncheckedIO", "io.UnsupportedEncoding", "lang.Arithmetic",
            "lang.ArrayIndexOutOfBounds", "lang.ArrayStore", "lang.ClassCast",
            "lang.IllegalArgument", "lang.IllegalState", "lang.IndexOutOfBounds",
            "lang.NegativeArraySize", "lang.NullPointer", "lang.NumberFormat",
            "lang.StringIndexOutOfBounds", "lang.UnsupportedOperation", "nio.BufferOverflow",
            "nio.BufferUnderflow", "nio.charset.IllegalCharsetName",
            "nio.charset.UnsupportedCharset", "nio.file.InvalidPath", "nio.file.NoSuchFile",
            "text.Parse", "time.DateTime", "time.format.DateTimeParse",
            "util.ConcurrentModification", "util.EmptyStack", "util.NoSuchElement",
            "util.regex.PatternSyntax"};

    private final Hierarchy hierarchy;
    private final Map<String, SourceClass> sources = new HashMap<>();
    private final Set<String> named = new TreeSet<>();
    private final List<Runnable> descriptions = new ArrayList<>();

    Promises(Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
        for (String name : USUAL_EXCEPTIONS) {
            named.add("java." + name + "Exception");
        }
    }

    void addType(ClassNode type, SourceClass source, JSONObject json) {
        sources.put(type.name, source);
        json.put("documentation", source.documentation()).put("annotations", source.annotations());
        descriptions.add(() -> json.put("supertypes", allSupertypesOf(type)));
        for (MethodNode method : type.methods) {
            method.instructions.forEach(instruction -> {
                if (instruction instanceof TypeInsnNode) {
                    named.add(((TypeInsnNode) instruction).desc.replace('/', '.'));
                }
            });
        }
    }

    void addMethod(ClassNode type, MethodNode method, SourceMember member, JSONObject json) {
        json.put("declared_exceptions", member.declaredExceptions);
        if (Hierarchy.isVirtual(method)) {
            descriptions.add(() -> addInherited(type, method, member, json));
        }
    }

    /** Returns the supertypes of the JDK's exceptions. */
    JSONObject describeAll() {
        descriptions.forEach(Runnable::run);
        JSONObject exceptions = new JSONObject();
        for (String name : named) {
            Class<?> type = name.endsWith("Exception") ? JdkTypes.find(name) : null;
            if (type != null) {
                exceptions.put(name, JdkTypes.supertypesOf(type));
            }
        }
        return exceptions;
    }

    private Set<String> allSupertypesOf(ClassNode type) {
        Set<String> names = new LinkedHashSet<>();
        for (String internal : hierarchy.supertypesOf(type)) {
            String name = internal.replace('/', '.');
            names.add(name);
            names.addAll(JdkTypes.supertypesOf(JdkTypes.find(name)));
        }
        return names;
    }

    private void addInherited(
            ClassNode type, MethodNode method, SourceMember member, JSONObject json) {
        for (String above : hierarchy.supertypesOf(type)) {
            SourceClass source = sources.get(above);
            if (source != null) {
                List<SourceMember> candidates = new ArrayList<>(source.members);
                candidates.addAll(source.abstractMembers);
                candidates.stream()
                        .filter(other -> overrides(member, other) && !other.documentation.isEmpty())
                        .forEach(other -> json.append("inherited", other.documentation));
            } else if (mayOverride(member, method, above)) {
                json.put("foreign_contract", true);
            }
        }
    }

    private boolean mayOverride(SourceMember member, MethodNode method, String owner) {
        boolean isOfJdk = JdkTypes.find(owner.replace('/', '.')) != null;
        return (isOfJdk || member.isMarkedAsOverride) && hierarchy.mayDeclare(owner, method);
    }

    private static boolean overrides(SourceMember member, SourceMember other) {
        List<String> types = member.parameterTypes;
        boolean fits =
                member.name.equals(other.name) && types.size() == other.parameterTypes.size();
        for (int i = 0; fits && i < types.size(); i++) {
            String above = other.parameterTypes.get(i);
            boolean isTypeVariable = above.matches("[A-Z][A-Z0-9]?(\\[])*");
            fits = isTypeVariable || above.equals(types.get(i));
        }
        return fits;
    }
}
