package invar.agent.record;

import invar.agent.values.ValueSink;
import invar.agent.values.ValueStack;
import java.util.List;

/**
 * Stands before the writer for one thread. Nearly all that a snapshot reads was in the last one
 * too, and is found here without a lock and within the processor's cache.
 */
final class RecentValues implements ValueSink {
    private final TraceWriter writer;
    private final String[] strings;
    private final int[] stringIds;
    private final long[] hashes;
    private final int[] nodeIds;

    /** The size is a power of two. */
    RecentValues(TraceWriter writer, int size) {
        this.writer = writer;
        strings = new String[size];
        stringIds = new int[size];
        hashes = new long[size];
        nodeIds = new int[size];
    }

    @Override
    public int string(String text) {
        int place = text.hashCode() & strings.length - 1;
        if (!text.equals(strings[place])) {
            String copy = new String(text);
            stringIds[place] = writer.string(text);
            strings[place] = copy;
        }
        return stringIds[place];
    }

    @Override
    public int layout(int type, List<int[]> fields) {
        return writer.layout(type, fields);
    }

    @Override
    public int node(int kind, int type, int size, int rest, ValueStack stack, int from) {
        long hash = TraceWriter.hashOfNode(kind, type, size, rest, stack, from);
        int place = (int) hash & hashes.length - 1;
        if (hashes[place] != hash) {
            nodeIds[place] = writer.node(kind, type, size, rest, stack, from);
            hashes[place] = hash;
        }
        return nodeIds[place];
    }
}
