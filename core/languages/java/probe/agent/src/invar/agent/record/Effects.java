package invar.agent.record;

import invar.agent.values.Effect;
import invar.agent.values.Snapshotter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The static fields that a recorded call and its callees have touched, and what they printed. */
final class Effects {
    /** A call that prints this many characters has no known output. */
    private static final int LONGEST_OUTPUT = 1 << 14;

    private final Map<String, StaticField> statics = new TreeMap<>();
    private final Map<String, StringBuilder> output = new TreeMap<>();

    private static final class StaticField {
        final Object first;
        /** The node of the first value, whose content may change afterwards. */
        final int before;
        Object latest;

        StaticField(Object first, int before) {
            this.first = first;
            this.before = before;
        }
    }

    /** The field is named as Class.field. */
    void touch(String field, Object value, Snapshotter snapshotter) {
        if (!statics.containsKey(field)) {
            statics.put(field, new StaticField(value, snapshotter.single(value)));
        }
        statics.get(field).latest = value;
    }

    void print(String stream, CharSequence text) {
        if (!output.containsKey(stream)) {
            output.put(stream, new StringBuilder());
        }
        StringBuilder printed = output.get(stream);
        printed.append(text, 0, Math.min(text.length(), LONGEST_OUTPUT - printed.length()));
    }

    /** Adds what a callee did, which has just ended. */
    void include(Effects callee) {
        for (Map.Entry<String, StaticField> entry : callee.statics.entrySet()) {
            statics.putIfAbsent(entry.getKey(), entry.getValue());
            statics.get(entry.getKey()).latest = entry.getValue().latest;
        }
        for (Map.Entry<String, StringBuilder> entry : callee.output.entrySet()) {
            print(entry.getKey(), entry.getValue());
        }
    }

    /** A field that has its first value again counts as not written. */
    List<Effect> list(Snapshotter snapshotter) {
        List<Effect> effects = new ArrayList<>();
        for (Map.Entry<String, StaticField> entry : statics.entrySet()) {
            if (snapshotter.single(entry.getValue().latest) != entry.getValue().before) {
                addWritten(entry.getKey(), entry.getValue(), effects);
            }
        }
        for (Map.Entry<String, StringBuilder> entry : output.entrySet()) {
            boolean isCut = entry.getValue().length() == LONGEST_OUTPUT;
            Object text = isCut ? Snapshotter.UNKNOWN : Output.withoutStacks(entry.getValue());
            effects.add(new Effect(Effect.OUTPUT, "", entry.getKey(), text));
        }
        return effects;
    }

    /** A counter's value depends on the tests that ran before. How much it grew does not. */
    private static void addWritten(String path, StaticField field, List<Effect> effects) {
        String owner = path.substring(0, path.lastIndexOf('.'));
        String name = path.substring(owner.length() + 1);
        effects.add(new Effect(Effect.STATIC, owner, name, field.latest));
        if (field.first instanceof Long && field.latest instanceof Long) {
            long growth = (Long) field.latest - (Long) field.first;
            effects.add(new Effect(Effect.GROWTH, owner, name, growth));
        }
    }
}
