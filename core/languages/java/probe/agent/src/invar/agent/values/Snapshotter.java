package invar.agent.values;

import invar.agent.values.Shape.Form;
import java.lang.reflect.Array;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Unfolds what a call's roots reach into trees of nodes. Each root has its own budget of objects,
 * so an equal object gives an equal tree in whatever call it appears. One instance serves a thread.
 */
public final class Snapshotter {
    /** Stands for a value that is there, but is not to be compared. */
    public static final Object UNKNOWN = new Object();

    private static final int OBJECTS_PER_ROOT = 100;
    /** Fields to this depth are variables, so they are read even when the budget is used up. */
    private static final int VARIABLE_DEPTH = 2;
    private static final int NOT_A_VARIABLE = -1;
    private static final int DEEPEST = 64;
    private static final int LONGEST_TEXT = 1000;
    private static final int SCALARS_PER_OBJECT = 16;
    private static final int LARGEST_PRINTED_BITS = 4096;
    private static final int IDENTITY_BITS = 20;
    /** In place of a field: somewhere within. */
    private static final int WITHIN = (1 << IDENTITY_BITS) - 2;

    private final ValueSink sink;
    private final Shapes shapes;
    private final ValueStack stack = new ValueStack(256);
    private final ValueStack identities = new ValueStack(16);
    private final Object[] ancestors = new Object[DEEPEST];
    private Roots roots;
    /** The objects whose presence within other roots is noted. */
    private List<Object> sought = Collections.emptyList();
    /** A bit for each of them that the current root holds. */
    private long found;
    private int root;
    private int depth;
    private int budget;
    private int valuesRead;

    public Snapshotter(ValueSink sink, Shapes shapes) {
        this.sink = sink;
        this.shapes = shapes;
    }

    /** Loads the probe's classes now, when the stack is shallow and no lock is held. */
    public void warmUp() {
        Roots sample = new Roots();
        sample.addObject(new Object[] {"", 1, new int[1], new HashMap<>(), new Error()});
        exitState(sample, false);
    }

    /** A tuple of the roots' values, followed by a tuple of identities. */
    public int entryState(Roots of) {
        return state(of, 0);
    }

    /** It also says which root holds which. It may leave all but the result unread. */
    public int exitState(Roots of, boolean onlyResult) {
        sought = of.objects;
        try {
            return state(of, onlyResult ? of.values.size() - 1 : 0);
        } finally {
            sought = Collections.emptyList();
        }
    }

    /** A measure of the work since this was last asked. */
    public int takeValuesRead() {
        int count = valuesRead;
        valuesRead = 0;
        return count;
    }

    /** A node that is the same for equal values. */
    public int single(Object value) {
        stack.shrinkTo(0);
        pushWithBudget(value);
        return sink.node(Format.TUPLE, 0, 0, 0, stack, 0);
    }

    /** An object with a field for each effect and for the result's order, or -1 without any. */
    public int effects(List<Effect> effects, Roots of) {
        Object[] keys = shapes.keysInOrder(of.result());
        if (keys != null) {
            effects.add(new Effect(Effect.ORDER, "", "return", keys));
        }
        if (effects.isEmpty()) {
            return -1;
        }
        stack.shrinkTo(0);
        for (Effect effect : effects) {
            pushWithBudget(effect.value);
        }
        return sink.node(Format.OBJECT, shapes.layoutOf(effects), 0, 0, stack, 0);
    }

    private int state(Roots of, int firstRead) {
        roots = of;
        stack.shrinkTo(0);
        identities.shrinkTo(0);
        try {
            for (root = 0; root < of.values.size(); root++) {
                pushRoot(root >= firstRead);
            }
        } finally {
            roots = null;
        }
        stack.push(Format.NODE, sink.node(Format.TUPLE, 0, 0, 0, identities, 0));
        return sink.node(Format.TUPLE, 0, 0, 0, stack, 0);
    }

    private void pushRoot(boolean isRead) {
        if (roots.values.tag(root) != Format.NODE) {
            stack.push(roots.values.tag(root), roots.values.payload(root));
            return;
        }
        Object value = roots.objects.get((int) roots.values.payload(root));
        if (value != null && !isRead) {
            reduce(Format.CUT, shapes.get(value.getClass()).type, 0, 0, stack.size());
            return;
        }
        identify(value, -1);
        found = 0;
        pushWithBudget(value);
        for (; found != 0; found &= found - 1) {
            identify(sought.get(Long.numberOfTrailingZeros(found)), WITHIN);
        }
    }

    private void pushWithBudget(Object value) {
        budget = OBJECTS_PER_ROOT;
        depth = 0;
        try {
            push(value, VARIABLE_DEPTH);
        } catch (IllegalAccessException closed) {
            throw new IllegalStateException(closed);
        } finally {
            Arrays.fill(ancestors, 0, depth, null);
        }
    }

    private void identify(Object value, int field) {
        if (roots != null && value != null && shapes.get(value.getClass()).hasIdentity()) {
            long place = (long) root << IDENTITY_BITS | field + 1;
            identities.push(Format.INTEGER, place << IDENTITY_BITS | roots.identity(value));
        }
    }

    /** The levels say how much deeper the variables go from here. */
    private void push(Object value, int levels) throws IllegalAccessException {
        if (value == null) {
            stack.push(Format.NULL, 0);
        } else if (value instanceof String) {
            pushText((String) value);
        } else {
            push(value, shapes.get(value.getClass()), levels);
        }
    }

    private void push(Object value, Shape shape, int levels) throws IllegalAccessException {
        int from = stack.size();
        if (shape.form == Form.BOX) {
            pushNumber(value);
            reduce(Format.BOX, shape.type, 0, 0, from);
        } else if (shape.form == Form.SYMBOL) {
            pushText(shape.describer.describe(value));
            reduce(shape.holdsText ? Format.BOX : Format.SYMBOL, shape.type, 0, 0, from);
        } else if (shape.form == Form.OPAQUE) {
            reduce(Format.OPAQUE, shape.type, 0, 0, from);
        } else if (!pushCycle(value)) {
            pushComposite(value, shape, levels);
        }
    }

    private boolean pushCycle(Object value) {
        for (int up = 1; up <= depth; up++) {
            if (ancestors[depth - up] == value) {
                stack.push(Format.CYCLE, up);
                return true;
            }
        }
        return false;
    }

    private void pushComposite(Object value, Shape shape, int levels)
            throws IllegalAccessException {
        boolean holdsVariables = shape.form == Form.OBJECT ? levels > 0 : levels >= 0;
        if (depth == DEEPEST || budget <= 0 && !holdsVariables) {
            reduce(Format.CUT, shape.type, 0, 0, stack.size());
            return;
        }
        budget--;
        for (int i = 0; depth > 0 && i < Math.min(sought.size(), Long.SIZE); i++) {
            found |= sought.get(i) == value ? 1L << i : 0;
        }
        ancestors[depth++] = value;
        pushContent(value, shape, levels);
        ancestors[--depth] = null;
    }

    private void pushContent(Object value, Shape shape, int levels) throws IllegalAccessException {
        if (shape.form == Form.OBJECT) {
            pushObject(value, shape, levels);
        } else if (shape.form == Form.PRIMITIVE_ARRAY) {
            pushPrimitiveArray(value, shape);
        } else if (shape.form == Form.WRAPPER) {
            pushWrapped(value, shape, levels);
        } else {
            pushContainer(value, shape);
        }
    }

    private void pushObject(Object value, Shape shape, int levels) throws IllegalAccessException {
        int from = stack.size();
        for (int i = 0; i < shape.fields.length; i++) {
            if (shape.fieldTags[i] != Format.NODE) {
                Primitives.pushField(stack, shape.fieldTags[i], shape.fields[i], value);
                continue;
            }
            Object content = shape.fields[i].get(value);
            if (shape.isThrowable && i == 0) {
                content = Messages.asWrittenByProgram((Throwable) value, (String) content);
            } else if (depth == 1) {
                identify(content, i);
            }
            push(content, levels - 1);
        }
        if (shape.base != null) {
            pushContent(value, shape.base, levels - 1);
        }
        reduce(Format.OBJECT, shape.layout, 0, 0, from);
    }

    /** A view is the collection behind it. Any other wrapper is a box, which may be empty. */
    private void pushWrapped(Object value, Shape shape, int levels) throws IllegalAccessException {
        int from = stack.size();
        push(shape.wrapped.get(value), levels);
        if (!(value instanceof Iterable || value instanceof Map)) {
            reduce(Format.BOX, shape.type, 0, 0, from);
        }
    }

    private void pushPrimitiveArray(Object array, Shape shape) {
        int from = stack.size();
        int size = Array.getLength(array);
        int shown = Math.min(size, Container.MOST_ELEMENTS);
        Primitives.pushElements(stack, array, shown);
        budget -= shown / SCALARS_PER_OBJECT;
        reduce(Format.LIST, shape.type, size, shown < size ? Primitives.digest(array) : 0, from);
    }

    private void pushContainer(Object value, Shape shape) throws IllegalAccessException {
        int from = stack.size();
        int kind = shape.container.kind;
        List<Object> elements = new ArrayList<>();
        int size = shape.container.reader.read(value, elements);
        if (size < 0) {
            reduce(Format.OPAQUE, shape.type, 0, 0, from);
            return;
        }
        if (kind == Format.LIST) {
            for (Object element : elements) {
                push(element, NOT_A_VARIABLE);
            }
        } else if (size <= Container.MOST_ELEMENTS && !elements.isEmpty()) {
            pushUnordered(elements, kind == Format.MAP ? 2 : 1);
        }
        budget -= elements.size() / SCALARS_PER_OBJECT;
        reduce(kind, shape.type, size, 0, from);
    }

    /**
     * Every entry gets the same share of the budget, so that hash order cannot show in the cuts.
     */
    private void pushUnordered(List<Object> elements, int width) throws IllegalAccessException {
        int from = stack.size();
        int left = budget;
        int share = budget <= 0 ? 0 : Math.max(width, budget * width / elements.size());
        for (int i = 0; i < elements.size(); i += width) {
            budget = share;
            push(elements.get(i), NOT_A_VARIABLE);
            if (width == 2) {
                push(elements.get(i + 1), NOT_A_VARIABLE);
                reduce(Format.TUPLE, 0, 0, 0, stack.size() - 2);
            }
            left -= share - budget;
        }
        budget = left;
        stack.sortFrom(from);
    }

    private void pushNumber(Object box) {
        int bits = box instanceof BigInteger ? ((BigInteger) box).bitLength() : 0;
        if (bits < Long.SIZE) {
            Primitives.pushUnboxed(stack, box);
        } else {
            pushText(bits > LARGEST_PRINTED_BITS ? bits + " bits, hash " + box.hashCode()
                                                 : box.toString());
        }
    }

    private void pushText(String text) {
        if (text.length() <= LONGEST_TEXT) {
            stack.push(Format.TEXT, sink.string(text));
            return;
        }
        stack.push(Format.TEXT, sink.string(text.substring(0, LONGEST_TEXT)));
        reduce(Format.LONG_TEXT, 0, text.length(), text.hashCode(), stack.size() - 1);
    }

    /** Replaces the top values of the stack by the node that has them as its children. */
    private void reduce(int kind, int type, int size, int rest, int from) {
        int node = sink.node(kind, type, size, rest, stack, from);
        valuesRead += 1 + stack.size() - from;
        stack.shrinkTo(from);
        stack.push(Format.NODE, node);
    }
}
