package invar.agent.values;

import invar.agent.values.Shape.Form;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Decides once for each class how its instances are read. */
public final class Shapes extends ClassValue<Shape> {
    private static final ClassLoader PLATFORM = ClassLoader.getSystemClassLoader().getParent();

    private final ValueSink sink;
    private final Function<Class<?>, String> stableNames;

    /** Reflective code passes classes around all the time, so their names are worth keeping. */
    private final ClassValue<String> names = new ClassValue<String>() {
        @Override
        protected String computeValue(Class<?> type) {
            return nameOf(type);
        }
    };

    public Shapes(ValueSink sink, Function<Class<?>, String> stableNames) {
        this.sink = sink;
        this.stableNames = stableNames;
    }

    @Override
    protected Shape computeValue(Class<?> type) {
        if (isGenerated(type)) {
            return new Shape(Form.OPAQUE, sink.string(generatedName(type)));
        }
        if (Enum.class.isAssignableFrom(type)) {
            Class<?> declaring = type.isEnum() ? type : type.getSuperclass();
            return symbol(declaring, value -> ((Enum<?>) value).name());
        }
        if (type == Class.class) {
            return symbol(type, value -> names.get((Class<?>) value));
        }
        try {
            return isJdk(type) || type.isArray() ? builtIn(type) : object(type);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError unreadable) {
            return new Shape(Form.OPAQUE, typeId(type));
        }
    }

    int layoutOf(List<Effect> effects) {
        int noType = sink.string("");
        List<int[]> fields = new ArrayList<>();
        for (Effect effect : effects) {
            int flags = effect.role << 1;
            fields.add(
                    new int[] {sink.string(effect.owner), sink.string(effect.name), noType, flags});
        }
        return sink.layout(noType, fields);
    }

    /** Null unless the value is a set or map of several keys that promises an order. */
    Object[] keysInOrder(Object value) {
        if (!(value instanceof Set || value instanceof Map)) {
            return null;
        }
        Shape shape = get(value.getClass());
        try {
            if (shape.form == Form.WRAPPER) {
                return keysInOrder(shape.wrapped.get(value));
            }
            return shape.form == Form.CONTAINER ? shape.container.keysInOrder(value) : null;
        } catch (IllegalAccessException closed) {
            throw new IllegalStateException(closed);
        }
    }

    private Shape builtIn(Class<?> type) throws ReflectiveOperationException {
        if (Throwable.class.isAssignableFrom(type)) {
            return object(type);
        }
        Field[] pair = JdkShapes.keyAndValueOf(type);
        return pair == null ? JdkShapes.of(type, typeId(type)) : entry(pair);
    }

    /** As with collections, it makes no difference which class of the JDK holds the content. */
    private Shape entry(Field[] keyAndValue) {
        Shape shape = new Shape(Form.OBJECT, typeId(Map.Entry.class));
        shape.fields = keyAndValue;
        shape.fieldTags = new int[] {Format.NODE, Format.NODE};
        List<int[]> layout = new ArrayList<>();
        for (Field field : keyAndValue) {
            layout.add(
                    new int[] {shape.type, sink.string(field.getName()), typeId(Object.class), 0});
        }
        shape.layout = sink.layout(shape.type, layout);
        return shape;
    }

    private Shape symbol(Class<?> type, Shape.Describer describer) {
        Shape shape = new Shape(Form.SYMBOL, typeId(type));
        shape.describer = describer;
        return shape;
    }

    private Shape object(Class<?> type) throws ReflectiveOperationException {
        Shape shape = new Shape(Form.OBJECT, typeId(type));
        List<Field> fields = new ArrayList<>();
        Class<?> ancestor = type;
        while (!isJdk(ancestor)) {
            fields.addAll(0, instanceFields(ancestor));
            ancestor = ancestor.getSuperclass();
        }
        if (Throwable.class.isAssignableFrom(type)) {
            shape.isThrowable = true;
            fields.add(0, FieldAccess.find("java.lang.Throwable", "detailMessage"));
        }
        shape.fields = fields.toArray(new Field[0]);
        shape.fieldTags = new int[fields.size()];
        List<int[]> layout = new ArrayList<>();
        for (Field field : fields) {
            shape.fieldTags[layout.size()] = tagOf(field.getType());
            layout.add(describe(field));
        }
        shape.base = JdkShapes.ofAncestor(ancestor, typeId(ancestor));
        if (shape.base != null) {
            layout.add(new int[] {shape.base.type, sink.string("super"), shape.base.type, 1});
        }
        shape.layout = sink.layout(shape.type, layout);
        return shape;
    }

    /** Sorted by name, so that moving a declaration changes nothing. */
    private static List<Field> instanceFields(Class<?> type) throws ReflectiveOperationException {
        Field[] declared = type.getDeclaredFields();
        Arrays.sort(declared, Comparator.comparing(Field::getName));
        List<Field> fields = new ArrayList<>();
        for (Field field : declared) {
            if (!Modifier.isStatic(field.getModifiers())) {
                fields.add(FieldAccess.open(field));
            }
        }
        return fields;
    }

    private int[] describe(Field field) {
        Class<?> owner = field.getDeclaringClass();
        String name = owner == Throwable.class ? "message" : field.getName();
        int isFinal = Modifier.isFinal(field.getModifiers()) ? 1 : 0;
        return new int[] {typeId(owner), sink.string(name), typeId(field.getType()), isFinal};
    }

    private int typeId(Class<?> type) {
        return sink.string(nameOf(type));
    }

    private String nameOf(Class<?> type) {
        if (type.isArray()) {
            return nameOf(type.getComponentType()) + "[]";
        }
        return isGenerated(type) ? generatedName(type) : stableNames.apply(type);
    }

    private static int tagOf(Class<?> type) {
        if (!type.isPrimitive()) {
            return Format.NODE;
        }
        if (type == boolean.class) {
            return Format.BOOLEAN;
        }
        if (type == char.class) {
            return Format.CHARACTER;
        }
        return type == float.class || type == double.class ? Format.REAL : Format.INTEGER;
    }

    private static boolean isJdk(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        return loader == null || loader == PLATFORM;
    }

    /** Lambdas, proxies and mocks have names and fields that change from run to run. */
    private static boolean isGenerated(Class<?> type) {
        String name = type.getName();
        return name.contains("$$") || name.contains("$MockitoMock$") || name.contains("/")
                || Proxy.class.isAssignableFrom(type);
    }

    private static String generatedName(Class<?> type) {
        return type.getName().contains("$$Lambda") ? "lambda" : "proxy";
    }
}
