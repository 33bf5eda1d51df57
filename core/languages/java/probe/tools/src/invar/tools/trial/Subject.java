package invar.tools.trial;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.json.JSONObject;

/** The changed class that the calls are for, with the classes in it. */
final class Subject {
    final String unit;
    /** The ids of the edited methods, and of those that lead to them. */
    final Set<String> entries;
    /** The ids of methods that are not to be called, though they could be. */
    final Set<String> hidden;
    /** Until a line of an edited method has run, the two sides do the same. */
    final boolean partsAtEdit;
    /** Each as "Type.field". Only one commit has them. */
    final Set<String> ignoredFields;
    /** Of the edited methods. */
    final Set<Integer> lines = new HashSet<>();
    final Set<Integer> changedLines = new HashSet<>();
    private final Set<String> entryOwners = new HashSet<>();

    Subject(JSONObject json) {
        unit = json.getString("unit");
        entries = strings(json, "entries");
        entries.forEach(
                id -> entryOwners.add(id.substring(0, id.lastIndexOf('.', id.indexOf('(')))));
        hidden = strings(json, "hidden");
        partsAtEdit = json.optBoolean("parts_at_edit");
        ignoredFields = strings(json, "ignored_fields");
        json.getJSONArray("lines").forEach(line -> lines.add((Integer) line));
        json.getJSONArray("changed_lines").forEach(line -> changedLines.add((Integer) line));
    }

    boolean includes(String className) {
        return className.equals(unit) || className.startsWith(unit + "$");
    }

    /** The class is the subject's, or has a method that leads there. */
    boolean isNear(String className) {
        return includes(className) || entryOwners.contains(className);
    }

    /** A reproducer lies in it too. */
    String packageName() {
        return packageOf(unit);
    }

    static String packageOf(String className) {
        return className.substring(0, Math.max(0, className.lastIndexOf('.')));
    }

    private static Set<String> strings(JSONObject json, String key) {
        Set<String> strings = new LinkedHashSet<>();
        json.getJSONArray(key).forEach(value -> strings.add((String) value));
        return strings;
    }
}
