package invar.tools.structure;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Tells which methods a framework or a library calls, so that no code of the project names them.
 */
final class Callers {
    private static final Pattern OF_TEST =
            Pattern.compile(".*(Test|/TestFactory|/TestTemplate|/Theory|/Property);");
    private static final Pattern BY_NAME = Pattern.compile(
            "(read|write)(Object|Resolve|Replace|ObjectNoData)|suite|(get|set|is)[A-Z].*");

    private final Program program;

    Callers(Program program) {
        this.program = program;
    }

    /** The names of its test methods, with the inherited ones. */
    Set<String> testsOf(ClassNode type) {
        Set<String> names = new TreeSet<>();
        for (MethodNode method : type.methods) {
            if (isTest(type, method)) {
                names.add(method.name);
            }
        }
        for (String name : Program.supertypesOf(type)) {
            if (program.find(name) != null) {
                names.addAll(testsOf(program.find(name)));
            }
        }
        return names;
    }

    boolean isCalledFromOutside(ClassNode type, MethodNode method) {
        if (isTest(type, method)) {
            return false;
        }
        boolean isAnnotated = method.visibleAnnotations != null
                && method.visibleAnnotations.stream().anyMatch(
                        annotation -> !annotation.desc.equals("Ljava/lang/Deprecated;"));
        boolean isInstanceMethod = (method.access & Opcodes.ACC_STATIC) == 0 && isInherited(method);
        return isAnnotated || BY_NAME.matcher(method.name).matches()
                || isInstanceMethod && mayOverrideForeign(type, method.name);
    }

    static boolean isInherited(MethodNode method) {
        return (method.access & Opcodes.ACC_PRIVATE) == 0 && !method.name.startsWith("<");
    }

    private boolean isTest(ClassNode type, MethodNode method) {
        boolean isPlain = method.access == Opcodes.ACC_PUBLIC && method.desc.equals("()V")
                && isInherited(method) && method.visibleAnnotations == null;
        boolean isByConvention = method.name.startsWith("test") && extendsLibrary(type);
        return program.isTest(type)
                && (marksTest(method.visibleAnnotations)
                        || isPlain && (isByConvention || marksTest(type.visibleAnnotations)));
    }

    private static boolean marksTest(List<AnnotationNode> annotations) {
        return annotations != null
                && annotations.stream().anyMatch(each
                        -> OF_TEST.matcher(each.desc).matches()
                                && !each.desc.matches(".*/(Before|After)Test;"));
    }

    private boolean extendsLibrary(ClassNode type) {
        ClassNode above = program.find(type.superName);
        return above == null ? !"java/lang/Object".equals(type.superName) : extendsLibrary(above);
    }

    private boolean mayOverrideForeign(ClassNode type, String name) {
        return Program.supertypesOf(type).stream().anyMatch(above
                -> program.find(above) == null ? mayDeclare(above, name)
                                               : mayOverrideForeign(program.find(above), name));
    }

    /** Only the classes of the JDK are at hand. */
    private static boolean mayDeclare(String internalName, String name) {
        try {
            Class<?> type = Class.forName(internalName.replace('/', '.'), false, null);
            boolean isFound =
                    Arrays.stream(type.getMethods()).map(Method::getName).anyMatch(name::equals);
            for (; type != null; type = type.getSuperclass()) {
                isFound |= Arrays.stream(type.getDeclaredMethods())
                                   .map(Method::getName)
                                   .anyMatch(name::equals);
            }
            return isFound;
        } catch (ClassNotFoundException | LinkageError unknown) {
            return true;
        }
    }
}
