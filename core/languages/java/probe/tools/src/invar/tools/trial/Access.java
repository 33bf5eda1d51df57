package invar.tools.trial;

import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;

/** What a test in the subject's package can name, and what it has any business calling. */
final class Access {
    private final Subject subject;

    Access(Subject subject) {
        this.subject = subject;
    }

    boolean allows(Class<?> type) {
        if (type.isArray()) {
            return allows(type.getComponentType());
        }
        Class<?> outer = type.getDeclaringClass();
        return type.getCanonicalName() != null && allows(type.getModifiers(), type)
                && (outer == null || allows(outer));
    }

    /**
     * What a public class keeps from its users may rely on how it is called, so it is used only if
     * it leads to the edit.
     */
    boolean allows(Executable operation) {
        String id = ProjectLoader.idOf(operation);
        Class<?> owner = operation.getDeclaringClass();
        boolean isMeantForCallers = Modifier.isPublic(operation.getModifiers())
                || !Modifier.isPublic(owner.getModifiers()) || subject.entries.contains(id);
        if (!isMeantForCallers || !allowsMember(operation) || subject.hidden.contains(id)) {
            return false;
        }
        for (Class<?> parameter : operation.getParameterTypes()) {
            if (!allows(parameter)) {
                return false;
            }
        }
        return true;
    }

    boolean allowsMember(Member member) {
        return !member.isSynthetic() && allows(member.getModifiers(), member.getDeclaringClass());
    }

    /** The type itself, or the nearest above it that can be named. */
    Class<?> nameFor(Class<?> type) {
        if (allows(type)) {
            return type;
        }
        return type.getSuperclass() == null ? Object.class : nameFor(type.getSuperclass());
    }

    private boolean allows(int modifiers, Class<?> home) {
        boolean isNeighbour = Subject.packageOf(home.getName()).equals(subject.packageName());
        return Modifier.isPublic(modifiers) || (isNeighbour && !Modifier.isPrivate(modifiers));
    }
}
