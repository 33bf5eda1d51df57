package structures;

import static org.junit.Assert.*;

import java.util.ArrayDeque;
import java.util.Queue;
import org.junit.Test;

public class RingQueueTest extends Rounds {
    @Test
    public void agreesWithAModel() {
        RingQueue queue = new RingQueue(capacity);
        Queue<Integer> model = new ArrayDeque<>();
        assertThrows(IllegalArgumentException.class, () -> new RingQueue(1 - capacity));
        for (int step = 0; step < STEPS; step++) {
            int value = number();
            if (grows(step)) {
                assertEquals(model.size() < capacity && model.add(value), queue.offer(value));
            } else if (model.isEmpty()) {
                assertThrows(IllegalStateException.class, queue::take);
            } else {
                assertEquals((int) model.remove(), queue.take());
            }
            assertEquals(model.size(), queue.size());
        }
    }
}
