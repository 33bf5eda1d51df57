package structures;

import static org.junit.Assert.*;

import java.util.BitSet;
import org.junit.Test;

public class SmallSetTest extends Rounds {
    @Test
    public void agreesWithAModel() {
        SmallSet set = new SmallSet(capacity);
        BitSet model = new BitSet();
        assertThrows(IllegalArgumentException.class, () -> new SmallSet(1 - capacity));
        for (int step = 0; step < STEPS; step++) {
            int number = below(capacity);
            if (grows(step)) {
                assertEquals(!model.get(number), set.add(number));
                model.set(number);
            } else {
                model.clear(number);
                set.remove(number);
            }
            int asked = below(capacity + 6) - 3;
            assertEquals(asked >= 0 && model.get(asked), set.contains(asked));
            assertEquals(model.nextSetBit(0), set.first());
        }
    }
}
