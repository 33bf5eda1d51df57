package structures;

import static org.junit.Assert.*;

import java.util.PriorityQueue;
import org.junit.Test;

public class BinaryHeapTest extends Rounds {
    @Test
    public void agreesWithAModel() {
        BinaryHeap heap = new BinaryHeap(capacity);
        PriorityQueue<Integer> model = new PriorityQueue<>();
        for (int step = 0; step < STEPS; step++) {
            int key = number();
            if (!grows(step)) {
                if (model.isEmpty()) {
                    assertThrows(IllegalStateException.class, heap::removeLeast);
                } else {
                    assertEquals((int) model.peek(), heap.least());
                    assertEquals((int) model.remove(), heap.removeLeast());
                }
            } else if (model.size() == capacity) {
                assertThrows(IllegalStateException.class, () -> heap.insert(key));
            } else {
                model.add(key);
                heap.insert(key);
            }
            assertEquals(model.size(), heap.size());
        }
    }
}
