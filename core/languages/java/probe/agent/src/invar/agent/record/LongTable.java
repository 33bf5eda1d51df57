package invar.agent.record;

/**
 * A hash table from non-zero longs to longs, without boxing. It stays consistent if the stack
 * overflows in mid-call, and another thread may read {@link #slots} without a lock.
 */
final class LongTable {
    /** Keys at even positions, each followed by its value. Zero marks a free slot. */
    long[] slots = new long[64];

    private int size;

    int size() {
        return size;
    }

    /** Returns zero for a missing key. */
    long get(long key) {
        return slots[find(slots, key) + 1];
    }

    void add(long key, long amount) {
        int position = find(slots, key);
        slots[position + 1] += amount;
        if (slots[position] == 0) {
            slots[position] = key;
            size++;
            if (size * 4 > slots.length) {
                grow();
            }
        }
    }

    private void grow() {
        long[] larger = new long[slots.length * 2];
        for (int from = 0; from < slots.length; from += 2) {
            if (slots[from] != 0) {
                int to = find(larger, slots[from]);
                larger[to] = slots[from];
                larger[to + 1] = slots[from + 1];
            }
        }
        slots = larger;
    }

    private static int find(long[] slots, long key) {
        int mask = slots.length - 2;
        int position = (int) (key * 0x9E3779B97F4A7C15L >>> 36) & mask;
        while (slots[position] != key && slots[position] != 0) {
            position = (position + 2) & mask;
        }
        return position;
    }
}
