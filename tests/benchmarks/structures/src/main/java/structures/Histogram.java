package structures;

import java.util.Arrays;

/** Counts how often each bucket was hit. */
public final class Histogram {
    private final int[] counts;
    private long total;

    public Histogram(int buckets) {
        if (buckets < 1) {
            throw new IllegalArgumentException("buckets");
        }
        counts = new int[buckets];
    }

    public void record(int value) {
        int bucket = Math.max(0, Math.min(value, counts.length - 1));
        if (counts[bucket] < Integer.MAX_VALUE) {
            counts[bucket]++;
            total++;
        }
    }

    public int countOf(int bucket) {
        return counts[bucket];
    }

    public int highest() {
        int highest = counts[0];
        for (int bucket = 1; bucket < counts.length; bucket++) {
            highest = Math.max(highest, counts[bucket]);
        }
        return highest;
    }

    public void reset() {
        Arrays.fill(counts, 0);
        total = 0;
    }
}
