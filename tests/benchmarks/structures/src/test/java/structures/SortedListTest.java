package structures;

import static org.junit.Assert.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.Test;

public class SortedListTest extends Rounds {
    @Test
    public void agreesWithAModel() {
        SortedList list = new SortedList(capacity);
        List<Integer> model = new ArrayList<>();
        for (int step = 0; step < STEPS; step++) {
            int value = number();
            if (!grows(step)) {
                if (model.isEmpty()) {
                    assertThrows(IllegalStateException.class, list::removeLast);
                } else {
                    assertEquals((int) model.remove(model.size() - 1), list.removeLast());
                }
            } else if (model.size() == capacity) {
                assertThrows(IllegalStateException.class, () -> list.add(value));
            } else {
                model.add(value);
                Collections.sort(model);
                list.add(value);
            }
            assertEquals(model.contains(value), list.indexOf(value) >= 0);
            int index = below(model.size() + 2) - 1;
            if (index < 0 || index == model.size()) {
                assertThrows(IndexOutOfBoundsException.class, () -> list.get(index));
            } else {
                assertEquals((int) model.get(index), list.get(index));
            }
        }
    }
}
