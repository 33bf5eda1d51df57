package structures;

import static org.junit.Assert.*;

import java.util.ArrayList;
import java.util.List;
import org.junit.Test;

public class IntVectorTest extends Rounds {
    @Test
    public void agreesWithAModel() {
        IntVector vector = new IntVector();
        List<Integer> model = new ArrayList<>();
        for (int step = 0; step < STEPS; step++) {
            int element = number();
            int index = below(model.size() + 2) - 1;
            if (grows(step)) {
                model.add(element);
                vector.append(element);
            } else if (index < 0 || index == model.size()) {
                assertThrows(IndexOutOfBoundsException.class, () -> vector.get(index));
            } else if (below(3) == 0) {
                model.set(index, element);
                vector.set(index, element);
            } else {
                assertEquals((int) model.remove(index), vector.get(index));
                vector.removeAt(index);
            }
            assertEquals(model.size(), vector.length());
        }
    }
}
