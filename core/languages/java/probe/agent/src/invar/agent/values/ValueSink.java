package invar.agent.values;

import java.util.List;

/** Takes the parts of a snapshot and gives each an id. */
public interface ValueSink {
    int string(String text);

    /** Each field is the string ids of its owner, name and type, then its flags. */
    int layout(int type, List<int[]> fields);

    /** The node's children are the values of the stack from the given position up. */
    int node(int kind, int type, int size, int rest, ValueStack stack, int from);
}
