package invar.agent.record;

import java.util.Arrays;

/** Which lines have run. Instrumented code sets a flag for each, which costs it one store. */
public final class Lines {
    private static final int MOST_LINES = 1 << 20;

    /** The first flag stands for all lines beyond the limit, and is never read. */
    public static final boolean[] RAN = new boolean[MOST_LINES];

    private static final LongTable INDICES = new LongTable();
    private static long[] keys = new long[1024];
    private static int count = 1;

    private Lines() {}

    public static synchronized int indexOf(int method, int line) {
        long key = Tally.key(Tally.COVERED, method, line);
        if (INDICES.get(key) == 0 && count < MOST_LINES) {
            if (count == keys.length) {
                keys = Arrays.copyOf(keys, 2 * count);
            }
            keys[count] = key;
            INDICES.add(key, count++);
        }
        return (int) INDICES.get(key);
    }

    /** Counts the lines that ran since the last time. */
    static synchronized LongTable take() {
        LongTable tally = new LongTable();
        for (int index = 1; index < count; index++) {
            if (RAN[index]) {
                RAN[index] = false;
                tally.add(keys[index], 1);
            }
        }
        return tally;
    }
}
