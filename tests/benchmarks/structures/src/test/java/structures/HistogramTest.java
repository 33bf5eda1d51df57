package structures;

import static org.junit.Assert.*;

import java.util.Arrays;
import org.junit.Test;

public class HistogramTest extends Rounds {
    @Test
    public void agreesWithAModel() {
        Histogram histogram = new Histogram(capacity);
        int[] model = new int[capacity];
        assertThrows(IllegalArgumentException.class, () -> new Histogram(1 - capacity));
        for (int step = 0; step < STEPS; step++) {
            int value = below(capacity + 6) - 3;
            if (below(20) == 0) {
                histogram.reset();
                Arrays.fill(model, 0);
            } else {
                histogram.record(value);
                model[Math.max(0, Math.min(value, capacity - 1))]++;
            }
            int bucket = below(capacity);
            assertEquals(model[bucket], histogram.countOf(bucket));
            assertEquals(Arrays.stream(model).max().getAsInt(), histogram.highest());
        }
    }
}
