package invar.agent.values;

import java.util.regex.Pattern;

/**
 * The runtime's messages name variables, class loaders and the way in which an index was checked,
 * all of which a refactoring changes. They are known by their wording.
 */
final class Messages {
    private static final Pattern OF_NULL = Pattern.compile(
            "Cannot (invoke|read field|assign field|load from|store to|read the array length"
            + "|throw exception|enter synchronized|exit synchronized)\\b.*");
    private static final Pattern OF_CAST =
            Pattern.compile("Cannot cast .*|.* cannot be cast to .*");
    private static final Pattern OF_INDEX = Pattern.compile(
            "-?\\d+|(Index|Range) .* out of bounds for length \\d+|Index: -?\\d+, Size: \\d+"
            + "|(String|Array) index out of range: .*|arraycopy: .*"
            + "|(begin|start|offset|index) -?\\d+,.*length \\d+");

    private Messages() {}

    /** {@link Snapshotter#UNKNOWN} if the runtime wrote all of it. */
    static Object asWrittenByProgram(Throwable exception, String message) {
        if (message == null) {
            // The runtime makes that message only when it is asked for.
            return exception.getClass() == NullPointerException.class ? Snapshotter.UNKNOWN : null;
        }
        if (exception instanceof ClassCastException && OF_CAST.matcher(message).matches()
                || exception instanceof IndexOutOfBoundsException
                        && OF_INDEX.matcher(message).matches()) {
            return Snapshotter.UNKNOWN;
        }
        // A wrapping exception quotes its cause.
        return message.contains("Cannot ") ? OF_NULL.matcher(message).replaceAll("") : message;
    }
}
