package invar.tools.trial;

import invar.tools.trial.Fact.Place;
import invar.tools.trial.Fact.View;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.StringWriter;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAmount;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/** Takes the values of one step apart. What a caller can see is kept apart from objects' fields. */
final class Facts {
    private static final int MOST_FACTS = 400;
    private static final int DEEPEST = 7;
    private static final int MOST_SHOWN_ELEMENTS = 64;
    private static final int MOST_READ_ELEMENTS = 1 << 14;
    /** The platform's classes whose text tells all. */
    private static final List<Class<?>> PRINTABLE = Arrays.asList(CharSequence.class, Charset.class,
            Class.class, Date.class, File.class, Locale.class, Number.class, Optional.class,
            Path.class, Pattern.class, StringWriter.class, TemporalAccessor.class,
            TemporalAmount.class, URI.class, UUID.class);
    private static final ClassValue<Field[]> FIELDS = new ClassValue<Field[]>() {
        @Override
        protected Field[] computeValue(Class<?> type) {
            return Arrays.stream(type.getDeclaredFields())
                    .filter(field -> !Modifier.isStatic(field.getModifiers()))
                    .filter(field -> !field.isSynthetic())
                    .peek(field -> field.setAccessible(true))
                    .sorted(Comparator.comparing(Field::getName))
                    .toArray(Field[] ::new);
        }
    };
    private static final ClassValue<Boolean> IS_PRINTABLE = new ClassValue<Boolean>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return isPlatforms(type)
                    && PRINTABLE.stream().anyMatch(it -> it.isAssignableFrom(type));
        }
    };

    final List<Fact> visible = new ArrayList<>();
    final List<Fact> state = new ArrayList<>();
    private final List<Object> ancestors = new ArrayList<>();
    private final Subject subject;
    private final ProjectLoader loader;

    Facts(Subject subject, ProjectLoader loader) {
        this.subject = subject;
        this.loader = loader;
    }

    static long digestOf(List<Fact> facts) {
        long digest = 0;
        for (Fact fact : facts) {
            digest = digest * 1_000_003 + fact.digest() + 1;
        }
        // JSON holds no more than this exactly.
        return digest >>> 12 ^ digest & 0xFFF;
    }

    List<Fact> all() {
        List<Fact> all = new ArrayList<>(visible);
        all.addAll(state);
        return all;
    }

    void add(String aspect, Place place, View view, Object value) {
        (aspect.equals("state") ? state : visible).add(new Fact(aspect, place, view, value));
    }

    void read(String aspect, Place place, Object value) throws IllegalAccessException {
        if ((aspect.equals("state") ? state : visible).size() >= MOST_FACTS) {
            return;
        }
        if (Literals.isLiteral(value)) {
            add(aspect, place, View.ITSELF, value);
        } else if (value instanceof Enum || IS_PRINTABLE.get(value.getClass())) {
            add(aspect, place, View.TEXT, String.valueOf(value));
        } else if (ancestors.size() >= DEEPEST || isAncestor(value)) {
            add(aspect, place, View.PRESENCE, true);
        } else {
            ancestors.add(value);
            readParts(aspect, place, value);
            ancestors.remove(ancestors.size() - 1);
        }
    }

    private void readParts(String aspect, Place place, Object value) throws IllegalAccessException {
        Class<?> type = value.getClass();
        if (loader.isProjects(type) && type.getCanonicalName() != null) {
            // Callers know an object of a hidden class only by what its methods do.
            boolean isPublic = Modifier.isPublic(type.getModifiers());
            add(aspect, place, isPublic ? View.CLASS : View.PRESENCE,
                    isPublic ? type.getName() : true);
            readFields(place, value);
            return;
        }
        add(aspect, place, View.PRESENCE, true);
        int size = sizeOf(value);
        if (size >= 0 && size <= MOST_READ_ELEMENTS) {
            readElements(aspect, place, value);
        }
    }

    private void readFields(Place place, Object value) throws IllegalAccessException {
        for (Class<?> type = value.getClass(); loader.isProjects(type);
                type = type.getSuperclass()) {
            for (Field field : FIELDS.get(type)) {
                if (subject.ignoredFields.isEmpty()
                        || !subject.ignoredFields.contains(
                                type.getName() + "." + field.getName())) {
                    read("state", new Place(place, field.getName()), field.get(value));
                }
            }
        }
    }

    private void readElements(String aspect, Place place, Object value)
            throws IllegalAccessException {
        List<Object> elements;
        try {
            elements = Reading.elements(value);
        } catch (RuntimeException stale) {
            // It is a view of something that has changed since.
            return;
        }
        Class<?> component = value.getClass().getComponentType();
        if (value instanceof ByteArrayOutputStream || value instanceof ByteBuffer
                || (component != null && component.isPrimitive())) {
            boolean isShown = elements.size() <= MOST_SHOWN_ELEMENTS;
            add(aspect, place, isShown ? View.ELEMENTS : View.HASH,
                    isShown ? elements.toString() : (Object) elements.hashCode());
            return;
        }
        add(aspect, place, View.SIZE, elements.size());
        for (int i = 0; i < elements.size(); i++) {
            read(aspect, new Place(place, i), elements.get(i));
        }
    }

    /** Negative for what has no elements that can be read without changing it. */
    private static int sizeOf(Object value) {
        if (value.getClass().isArray()) {
            return Array.getLength(value);
        }
        boolean hasElements = value instanceof Collection || value instanceof Map
                || value instanceof Map.Entry || value instanceof ByteArrayOutputStream
                || value instanceof ByteBuffer;
        return hasElements && isPlatforms(value.getClass()) ? 0 : -1;
    }

    private static boolean isPlatforms(Class<?> type) {
        return !(type.getClassLoader() instanceof ProjectLoader);
    }

    private boolean isAncestor(Object value) {
        for (int i = 0; i < ancestors.size(); i++) {
            if (ancestors.get(i) == value) {
                return true;
            }
        }
        return false;
    }
}
