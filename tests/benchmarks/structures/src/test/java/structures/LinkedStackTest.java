package structures;

import static org.junit.Assert.*;

import java.util.ArrayDeque;
import java.util.Deque;
import org.junit.Test;

public class LinkedStackTest extends Rounds {
    @Test
    public void agreesWithAModel() {
        LinkedStack stack = new LinkedStack();
        Deque<Integer> model = new ArrayDeque<>();
        for (int step = 0; step < STEPS; step++) {
            if (grows(step) && model.size() < capacity) {
                model.push(number());
                stack.push(model.peek());
            } else if (model.isEmpty()) {
                assertThrows(IllegalStateException.class, stack::pop);
            } else {
                assertEquals((int) model.pop(), stack.pop());
            }
            assertEquals(model.isEmpty(), stack.isEmpty());
        }
    }
}
