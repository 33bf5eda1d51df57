package invar.agent.values;

import java.lang.ref.WeakReference;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;

/** The receiver, the arguments and, at the end, the result of one call. */
public final class Roots {
    private static final int LONGEST_HELD_ARRAY = 1 << 16;

    /** The program may replace a large buffer during a call, and count on its memory. */
    private static final class LargeArray extends WeakReference<Object> {
        LargeArray(Object array) {
            super(array);
        }
    }

    /** A primitive, or a node whose payload is a position in {@link #objects}. */
    final ValueStack values = new ValueStack(6);

    final List<Object> objects = new ArrayList<>();

    private final List<Object> visited = new ArrayList<>();

    public void addObject(Object value) {
        values.push(Format.NODE, objects.size());
        objects.add(value);
    }

    public void addBoolean(boolean value) {
        values.pushBoolean(value);
    }

    public void addCharacter(char value) {
        values.push(Format.CHARACTER, value);
    }

    public void addInteger(long value) {
        values.push(Format.INTEGER, value);
    }

    public void addReal(double value) {
        values.pushReal(value);
    }

    public void setReceiver(Object receiver) {
        objects.set(0, receiver);
    }

    /** Null if the last value is a primitive. */
    Object result() {
        boolean isObject = values.tag(values.size() - 1) == Format.NODE;
        return isObject ? objects.get(objects.size() - 1) : null;
    }

    /**
     * Numbers objects from 1 as they are met. An identity hash would reorder the program's sets.
     */
    int identity(Object object) {
        for (int i = 0; i < visited.size(); i++) {
            Object known = visited.get(i);
            if (known == object
                    || known instanceof LargeArray && ((LargeArray) known).get() == object) {
                return i + 1;
            }
        }
        boolean isLarge =
                object.getClass().isArray() && Array.getLength(object) > LONGEST_HELD_ARRAY;
        visited.add(isLarge ? new LargeArray(object) : object);
        return visited.size();
    }
}
