package invar.agent.values;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.Arrays;

/** Reads primitive values out of fields, boxes and arrays. */
final class Primitives {
    /** Longer arrays are compared by their first elements and their length alone. */
    private static final int LONGEST_DIGESTED_ARRAY = 16384;

    private Primitives() {}

    static void pushField(ValueStack stack, int tag, Field field, Object owner)
            throws IllegalAccessException {
        if (tag == Format.BOOLEAN) {
            stack.pushBoolean(field.getBoolean(owner));
        } else if (tag == Format.REAL) {
            stack.pushReal(field.getDouble(owner));
        } else {
            stack.push(tag, field.getLong(owner));
        }
    }

    static void pushUnboxed(ValueStack stack, Object box) {
        if (box instanceof Boolean) {
            stack.pushBoolean((Boolean) box);
        } else if (box instanceof Character) {
            stack.push(Format.CHARACTER, (Character) box);
        } else if (box instanceof Double || box instanceof Float) {
            stack.pushReal(((Number) box).doubleValue());
        } else {
            stack.push(Format.INTEGER, ((Number) box).longValue());
        }
    }

    static void pushElements(ValueStack stack, Object array, int count) {
        for (int i = 0; i < count; i++) {
            pushElement(stack, array, i);
        }
    }

    static int digest(Object array) {
        if (Array.getLength(array) > LONGEST_DIGESTED_ARRAY) {
            return 0;
        }
        return Arrays.deepHashCode(new Object[] {array});
    }

    private static void pushElement(ValueStack stack, Object array, int index) {
        if (array instanceof char[]) {
            stack.push(Format.CHARACTER, ((char[]) array)[index]);
        } else if (array instanceof byte[]) {
            stack.push(Format.INTEGER, ((byte[]) array)[index]);
        } else if (array instanceof int[]) {
            stack.push(Format.INTEGER, ((int[]) array)[index]);
        } else if (array instanceof long[]) {
            stack.push(Format.INTEGER, ((long[]) array)[index]);
        } else if (array instanceof double[]) {
            stack.pushReal(((double[]) array)[index]);
        } else if (array instanceof float[]) {
            stack.pushReal(((float[]) array)[index]);
        } else if (array instanceof short[]) {
            stack.push(Format.INTEGER, ((short[]) array)[index]);
        } else {
            stack.pushBoolean(((boolean[]) array)[index]);
        }
    }
}
