package invar.agent.values;

import java.lang.instrument.Instrumentation;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.Map;
import java.util.Set;

/** Makes private fields readable for the probe, and for nothing else in the process. */
public final class FieldAccess {
    private static Instrumentation instrumentation;

    private FieldAccess() {}

    public static void install(Instrumentation agent) {
        instrumentation = agent;
    }

    /** Finds a field of a JDK class. Returns null if this JDK has no such field. */
    static Field find(String className, String name) {
        try {
            return open(Class.forName(className, false, null).getDeclaredField(name));
        } catch (ReflectiveOperationException missing) {
            return null;
        }
    }

    public static <T extends AccessibleObject & Member> T open(T member)
            throws ReflectiveOperationException {
        try {
            member.setAccessible(true);
        } catch (RuntimeException closedModule) {
            openPackage(member.getDeclaringClass());
            member.setAccessible(true);
        }
        return member;
    }

    /** By reflection, because Java 8 has no modules. The probe's module is not the program's. */
    private static void openPackage(Class<?> type) throws ReflectiveOperationException {
        Method getModule = Class.class.getMethod("getModule");
        Method redefineModule = Instrumentation.class.getMethod("redefineModule",
                getModule.getReturnType(), Set.class, Map.class, Map.class, Set.class, Map.class);
        Set<Object> probe = Collections.singleton(getModule.invoke(FieldAccess.class));
        Map<String, Object> opens = Collections.singletonMap(type.getPackage().getName(), probe);
        redefineModule.invoke(instrumentation, getModule.invoke(type), Collections.emptySet(),
                Collections.emptyMap(), opens, Collections.emptySet(), Collections.emptyMap());
    }
}
