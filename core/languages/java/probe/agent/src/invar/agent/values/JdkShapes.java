package invar.agent.values;

import invar.agent.values.Shape.Describer;
import invar.agent.values.Shape.Form;
import java.io.ByteArrayOutputStream;
import java.lang.reflect.Field;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Date;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The JDK classes whose content is recorded. All others are opaque: only their type is. */
final class JdkShapes {
    private static final Set<Class<?>> BOXES = new HashSet<>(
            Arrays.<Class<?>>asList(Boolean.class, Character.class, Byte.class, Short.class,
                    Integer.class, Long.class, Float.class, Double.class, BigInteger.class));

    /** Values whose toString() runs only JDK code and shows all of their content. */
    private static final Set<String> PRINTABLE = new HashSet<>(Arrays.asList(
            "java.lang.StringBuilder", "java.lang.StringBuffer", "java.io.StringWriter",
            "java.math.BigDecimal", "java.io.File", "sun.nio.fs.UnixPath", "java.net.URI",
            "java.util.UUID", "java.util.Locale", "java.util.Currency", "java.util.BitSet",
            "java.util.regex.Pattern", "java.util.OptionalInt", "java.util.OptionalLong",
            "java.util.OptionalDouble", "java.util.concurrent.atomic.AtomicBoolean"));

    /** Classes that stand for the value in one field, by the name of the declaring class. */
    private static final Map<String, String> WRAPPERS = new HashMap<>();

    static {
        for (String kind : Arrays.asList("Unmodifiable", "Synchronized", "Checked")) {
            WRAPPERS.put("java.util.Collections$" + kind + "Collection", "c");
            WRAPPERS.put("java.util.Collections$" + kind + "Map", "m");
        }
        WRAPPERS.put("java.util.Optional", "value");
        WRAPPERS.put("java.util.Properties", "map");
        WRAPPERS.put("java.util.concurrent.atomic.AtomicReference", "value");
        WRAPPERS.put("java.io.StringReader", "str");
    }

    private JdkShapes() {}

    static Shape of(Class<?> type, int typeId) {
        if (type == String.class) {
            return new Shape(Form.TEXT, typeId);
        }
        if (BOXES.contains(type) || isAtomicNumber(type)) {
            return new Shape(Form.BOX, typeId);
        }
        if (type.isArray() && type.getComponentType().isPrimitive()) {
            return new Shape(Form.PRIMITIVE_ARRAY, typeId);
        }
        Describer describer = describerOf(type);
        if (describer != null) {
            Shape shape = new Shape(Form.SYMBOL, typeId);
            shape.describer = describer;
            shape.holdsText =
                    Appendable.class.isAssignableFrom(type) || type == ByteArrayOutputStream.class;
            return shape;
        }
        Shape shape = ofAncestor(type, typeId);
        if (shape == null) {
            shape = container(Containers.byPublicMethods(type), typeId);
        }
        return shape == null ? new Shape(Form.OPAQUE, typeId) : shape;
    }

    /** Reads only fields, so it is safe for subclasses that override methods. May be null. */
    static Shape ofAncestor(Class<?> type, int typeId) {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            String name = owner.getName();
            Field wrapped =
                    WRAPPERS.containsKey(name) ? FieldAccess.find(name, WRAPPERS.get(name)) : null;
            if (wrapped != null) {
                Shape shape = new Shape(Form.WRAPPER, typeId);
                shape.wrapped = wrapped;
                return shape;
            }
        }
        return container(Containers.byFields(type), typeId);
    }

    /** Null unless the class is a map entry that holds both in fields of those names. */
    static Field[] keyAndValueOf(Class<?> type) {
        if (!Map.Entry.class.isAssignableFrom(type)) {
            return null;
        }
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            Field key = FieldAccess.find(owner.getName(), "key");
            Field value = FieldAccess.find(owner.getName(), "value");
            if (key != null && value != null) {
                return new Field[] {key, value};
            }
        }
        return null;
    }

    private static Shape container(Container container, int typeId) {
        if (container == null) {
            return null;
        }
        Shape shape = new Shape(Form.CONTAINER, typeId);
        shape.container = container;
        return shape;
    }

    private static boolean isAtomicNumber(Class<?> type) {
        return type.getName().equals("java.util.concurrent.atomic.AtomicInteger")
                || type.getName().equals("java.util.concurrent.atomic.AtomicLong");
    }

    private static Describer describerOf(Class<?> type) {
        String name = type.getName();
        boolean isTime = name.matches("java\\.time\\.\\w+") && !name.contains("Exception");
        if (PRINTABLE.contains(name) || isTime || Charset.class.isAssignableFrom(type)) {
            return Object::toString;
        }
        if (Date.class.isAssignableFrom(type)) {
            return value -> ((Date) value).getTime() + " ms";
        }
        if (type == ByteArrayOutputStream.class) {
            return JdkShapes::writtenBytes;
        }
        return null;
    }

    private static String writtenBytes(Object stream) {
        byte[] bytes = ((ByteArrayOutputStream) stream).toByteArray();
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }
}
