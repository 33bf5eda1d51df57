package invar.tools.trial;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/** The types whose values are written out, and not made by a call. */
final class Forms {
    private static final List<Class<?>> SEQUENCES =
            Arrays.asList(ArrayList.class, LinkedHashSet.class, LinkedList.class, TreeSet.class);
    private static final List<Class<?>> MAPS = Arrays.asList(LinkedHashMap.class, TreeMap.class);
    private static final Map<Class<?>, String> KINDS = new HashMap<>();
    private static final Map<Class<?>, Integer> BITS = new HashMap<>();

    static {
        add("boolean", 0, Boolean.class);
        add("character", 0, Character.class);
        add("integer", Byte.SIZE, Byte.class);
        add("integer", Short.SIZE, Short.class);
        add("integer", Integer.SIZE, Integer.class);
        add("integer", Long.SIZE, Long.class);
        add("integer", 0, BigInteger.class);
        add("real", Float.SIZE, Float.class);
        add("real", Double.SIZE, Double.class);
        add("real", 0, BigDecimal.class);
        add("text", 0, String.class);
        add("text", 0, char[].class);
        add("bytes", 0, byte[].class);
    }

    private Forms() {}

    /** The kind of term, or "null" if there is none. */
    static String of(Class<?> type) {
        String simple = KINDS.get(boxed(type));
        if (simple != null) {
            return simple;
        }
        if (type.isArray() || type == Iterator.class || isCollection(type, SEQUENCES)) {
            return "sequence";
        }
        if (isCollection(type, MAPS)) {
            return "map";
        }
        return onlyMethodOf(type) == null ? "null" : "stand-in";
    }

    static int bitsOf(Class<?> type) {
        return BITS.getOrDefault(boxed(type), 0);
    }

    static Class<?> boxed(Class<?> type) {
        return type.isPrimitive() ? MethodType.methodType(type).wrap().returnType() : type;
    }

    /** The class that a collection or map of this type is made of. */
    static Class<?> implementationOf(Class<?> type) {
        List<Class<?>> all = new ArrayList<>(SEQUENCES);
        all.addAll(MAPS);
        return all.stream().filter(type::isAssignableFrom).findFirst().orElse(ArrayList.class);
    }

    /** Null unless a lambda can be of this type. */
    static Method onlyMethodOf(Class<?> type) {
        List<Method> methods = new ArrayList<>();
        for (Method method : type.isInterface() ? type.getMethods() : new Method[0]) {
            if (Modifier.isAbstract(method.getModifiers()) && !method.getName().equals("equals")) {
                methods.add(method);
            }
        }
        boolean isPlain = methods.size() == 1 && methods.get(0).getTypeParameters().length == 0;
        return isPlain && type != Comparable.class ? methods.get(0) : null;
    }

    static Object parse(String text, Class<?> declared) throws ReflectiveOperationException {
        Class<?> type = boxed(declared);
        if (type == byte[].class) {
            return text.getBytes(StandardCharsets.ISO_8859_1);
        }
        if (type == char[].class) {
            return text.toCharArray();
        }
        if (type == Character.class) {
            return text.charAt(0);
        }
        if (type == BigInteger.class || type == BigDecimal.class) {
            return type.getConstructor(String.class).newInstance(text);
        }
        // Equal literals are one object in a reproducer too.
        return type == String.class ? text.intern()
                                    : type.getMethod("valueOf", String.class).invoke(null, text);
    }

    private static boolean isCollection(Class<?> type, List<Class<?>> implementations) {
        boolean isOfCollections = type == Iterable.class || type.getName().startsWith("java.util.");
        return isOfCollections && implementations.stream().anyMatch(type::isAssignableFrom);
    }

    private static void add(String kind, int bits, Class<?> type) {
        KINDS.put(type, kind);
        BITS.put(type, bits);
    }
}
