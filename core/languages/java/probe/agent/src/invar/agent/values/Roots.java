package invar.agent.values;

import java.util.ArrayList;
import java.util.List;

/** The receiver, the arguments and, at the end, the result of one call. */
public final class Roots {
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
            if (visited.get(i) == object) {
                return i + 1;
            }
        }
        visited.add(object);
        return visited.size();
    }
}
