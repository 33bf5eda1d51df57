package invar.tools.trial;

import java.io.ByteArrayOutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;

/** Looks into objects, past their access modifiers. */
final class Reading {
    private static final Comparator<Object> BY_TEXT = new Comparator<Object>() {
        @Override
        public int compare(Object first, Object second) {
            return String.valueOf(first).compareTo(String.valueOf(second));
        }
    };

    private Reading() {}

    /** Each step of the path is the name of a field, or the index of an element. */
    static Object at(Object root, Object... path) throws IllegalAccessException {
        Object value = root;
        for (Object step : path) {
            value = step instanceof String ? field(value, (String) step)
                                           : elements(value).get((Integer) step);
        }
        return value;
    }

    /** Those of a map are its keys and values in turn. Hash order does not show. */
    static List<Object> elements(Object value) {
        if (value instanceof ByteArrayOutputStream) {
            return elements(((ByteArrayOutputStream) value).toByteArray());
        }
        if (value instanceof ByteBuffer) {
            byte[] remaining = new byte[((ByteBuffer) value).remaining()];
            ((ByteBuffer) value).duplicate().get(remaining);
            return elements(remaining);
        }
        if (value instanceof Map.Entry) {
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) value;
            return Arrays.<Object>asList(entry.getKey(), entry.getValue());
        }
        if (value instanceof Map) {
            return entries((Map<?, ?>) value);
        }
        List<Object> elements = new ArrayList<Object>();
        if (value instanceof Collection) {
            elements.addAll((Collection<?>) value);
        }
        for (int i = 0; value.getClass().isArray() && i < Array.getLength(value); i++) {
            elements.add(Array.get(value, i));
        }
        if (value instanceof Set && !keepsOrder(value)) {
            Collections.sort(elements, BY_TEXT);
        }
        return elements;
    }

    private static List<Object> entries(Map<?, ?> map) {
        List<Map.Entry<?, ?>> sorted = new ArrayList<Map.Entry<?, ?>>(map.entrySet());
        if (!keepsOrder(map)) {
            Collections.sort(sorted, BY_TEXT);
        }
        List<Object> elements = new ArrayList<Object>();
        for (Map.Entry<?, ?> entry : sorted) {
            elements.addAll(elements(entry));
        }
        return elements;
    }

    private static boolean keepsOrder(Object value) {
        return value instanceof LinkedHashSet || value instanceof LinkedHashMap
                || value instanceof SortedSet || value instanceof SortedMap;
    }

    private static Object field(Object owner, String name) throws IllegalAccessException {
        for (Class<?> type = owner.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().equals(name)) {
                    field.setAccessible(true);
                    return field.get(owner);
                }
            }
        }
        throw new IllegalAccessException(owner.getClass() + " has no field " + name);
    }
}
