package invar.agent.values;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;

/** Reads the content of one kind of array, collection or map. */
final class Container {
    /** The most elements that are recorded of one container. */
    static final int MOST_ELEMENTS = 128;

    interface Reader {
        /**
         * Adds the first {@link #MOST_ELEMENTS} elements or more, for a map each key and then its
         * value. Returns the full size, or -1 if the content cannot be had.
         */
        int read(Object container, List<Object> into) throws IllegalAccessException;
    }

    /** LIST, SET or MAP of {@link Format}. */
    final int kind;

    final Reader reader;

    Container(int kind, Reader reader) {
        this.kind = kind;
        this.reader = reader;
    }

    /** For a set or map. Null if it promises no order, or has too few keys for one or too many. */
    Object[] keysInOrder(Object container) throws IllegalAccessException {
        boolean isOrdered = container instanceof LinkedHashSet || container instanceof SortedSet
                || container instanceof LinkedHashMap || container instanceof SortedMap;
        List<Object> elements = new ArrayList<>();
        int size = isOrdered ? reader.read(container, elements) : 0;
        int width = kind == Format.MAP ? 2 : 1;
        if (size < 2 || elements.size() != size * width) {
            return null;
        }
        Object[] keys = new Object[size];
        for (int i = 0; i < size; i++) {
            keys[i] = elements.get(i * width);
        }
        return keys;
    }
}
