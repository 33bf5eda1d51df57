package invar.agent.values;

import java.util.List;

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
}
