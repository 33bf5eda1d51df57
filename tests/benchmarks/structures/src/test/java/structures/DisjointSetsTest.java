package structures;

import static org.junit.Assert.*;

import java.util.Arrays;
import org.junit.Test;

public class DisjointSetsTest extends Rounds {
    @Test
    public void agreesWithAModel() {
        DisjointSets sets = new DisjointSets(capacity);
        int[] labels = new int[capacity];
        Arrays.setAll(labels, index -> index);
        for (int step = 0; step < STEPS; step++) {
            int first = below(capacity);
            int second = below(capacity);
            int kept = labels[first];
            int gone = labels[second];
            if (step % 2 == 0) {
                assertEquals(kept != gone, sets.union(first, second));
                Arrays.setAll(labels, index -> labels[index] == gone ? kept : labels[index]);
            } else {
                assertEquals(kept == gone, sets.find(first) == sets.find(second));
            }
        }
    }
}
