package invar.agent.record;

import invar.agent.values.ValueSink;
import invar.agent.values.ValueStack;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes the format that core/trace/trace_format.h explains. Equal strings, values, calls and
 * stacks are written once. No class is ever loaded while this object's lock is held.
 */
final class TraceWriter implements ValueSink {
    private static final byte[] HEADER = "INVAR-TRACE\n\2".getBytes(StandardCharsets.US_ASCII);
    private static final int STRING = 1;
    private static final int METHOD = 2;
    private static final int LAYOUT = 3;
    private static final int NODE = 4;
    private static final int CALL = 5;
    private static final int STACK = 6;
    private static final int SCOPE = 7;
    private static final int NOTE = 8;

    // Past these sizes the tables start afresh, which keeps them under 64 MB together.
    private static final int MOST_HASHES = 1 << 20;
    private static final int MOST_STRING_BYTES = 12 << 20;
    private static final int BYTES_PER_STRING = 100;

    private final RecordStream out;
    private final Map<String, Integer> strings = new HashMap<>();
    private LongTable written = new LongTable();
    private int stringBytes;

    TraceWriter(Path file) throws IOException {
        out = new RecordStream(file, HEADER);
    }

    @Override
    public synchronized int string(String text) {
        Integer known = strings.get(text);
        if (known != null) {
            return known;
        }
        if (stringBytes > MOST_STRING_BYTES) {
            strings.clear();
            stringBytes = 0;
        }
        out.begin(STRING);
        out.text(text);
        int id = out.commit();
        // A copy, so that the program's own string can still be garbage collected.
        strings.put(new String(text), id);
        stringBytes += BYTES_PER_STRING + 2 * text.length();
        return id;
    }

    @Override
    public synchronized int layout(int type, List<int[]> fields) {
        long hash = mix(LAYOUT, type);
        for (int[] field : fields) {
            hash = mix(
                    mix(hash, (long) field[0] << 32 | field[1]), (long) field[2] << 32 | field[3]);
        }
        int known = lookUp(hash);
        if (known >= 0) {
            return known;
        }
        out.begin(LAYOUT);
        out.number(type);
        out.number(fields.size());
        for (int[] field : fields) {
            for (int part : field) {
                out.number(part);
            }
        }
        return remember(hash);
    }

    static long hashOfNode(int kind, int type, int size, int rest, ValueStack stack, int from) {
        long hash = ((long) kind << 32 | type) * 0xD6E8FEB86659FD93L + ((long) size << 32 ^ rest);
        for (int i = from; i < stack.size(); i++) {
            hash = (hash ^ hash >>> 29) * 0xBF58476D1CE4E5B9L + stack.tag(i);
            hash += stack.payload(i) * 0x9E3779B97F4A7C15L;
        }
        return mix(NODE, hash);
    }

    @Override
    public int node(int kind, int type, int size, int rest, ValueStack stack, int from) {
        long hash = hashOfNode(kind, type, size, rest, stack, from);
        synchronized (this) {
            int known = lookUp(hash);
            if (known >= 0) {
                return known;
            }
            out.begin(NODE);
            out.number(kind);
            out.number(type);
            out.number(size);
            out.signed(rest);
            writeValues(stack, from);
            return remember(hash);
        }
    }

    /** The effects are -1 if there are none. */
    int call(int method, int exit, int entryState, int exitState, int effects) {
        long place = mix(mix(CALL, effects), (long) method << 32 | exit);
        long hash = mix(place, (long) entryState << 32 | exitState);
        synchronized (this) {
            int known = lookUp(hash);
            if (known >= 0) {
                return known;
            }
            out.begin(CALL);
            out.number(method);
            out.number(exit);
            out.number(entryState);
            out.number(exitState);
            out.number(effects + 1L);
            return remember(hash);
        }
    }

    /** The parent is -1 at the bottom of a stack. */
    synchronized int stack(int parent, int method) {
        long hash = mix(mix(STACK, parent), method);
        int known = lookUp(hash);
        if (known >= 0) {
            return known;
        }
        out.begin(STACK);
        out.number(parent + 1L);
        out.number(method);
        return remember(hash);
    }

    synchronized void method(String key) {
        out.begin(METHOD);
        out.text(key);
        out.commit();
    }

    synchronized void scope(int kind, String name, List<LongTable> tallies) {
        out.begin(SCOPE);
        out.number(kind);
        out.text(name);
        for (LongTable tally : tallies) {
            writeTally(tally.slots);
        }
        out.number(0);
        out.commit();
    }

    synchronized void note(int kind, String subject, String detail) {
        out.begin(NOTE);
        out.number(kind);
        out.text(subject);
        out.text(detail);
        out.commit();
    }

    synchronized void flush() {
        out.flush();
    }

    private void writeValues(ValueStack stack, int from) {
        out.number(stack.size() - from);
        for (int i = from; i < stack.size(); i++) {
            out.number(stack.tag(i));
            out.signed(stack.payload(i));
        }
    }

    private void writeTally(long[] slots) {
        for (int i = 0; i < slots.length; i += 2) {
            long key = slots[i];
            if (key != 0) {
                out.number(Tally.kind(key));
                out.number(Tally.first(key));
                out.number(Tally.second(key));
                out.number(slots[i + 1]);
            }
        }
    }

    private int lookUp(long hash) {
        return (int) written.get(hash | 1) - 1;
    }

    private int remember(long hash) {
        int id = out.commit();
        if (written.size() >= MOST_HASHES) {
            written = new LongTable();
        }
        written.add(hash | 1, id + 1L);
        return id;
    }

    private static long mix(long hash, long value) {
        long mixed = (hash * 0xD6E8FEB86659FD93L + value) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ mixed >>> 32) * 0xBF58476D1CE4E5B9L;
        return mixed ^ mixed >>> 29;
    }
}
