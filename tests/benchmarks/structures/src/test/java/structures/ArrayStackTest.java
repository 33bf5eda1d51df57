package structures;

import static org.junit.Assert.*;

import java.util.ArrayDeque;
import java.util.Deque;
import org.junit.Test;

public class ArrayStackTest extends Rounds {
    @Test
    public void agreesWithAModel() {
        ArrayStack stack = new ArrayStack(capacity);
        Deque<Object> model = new ArrayDeque<>();
        assertThrows(IllegalArgumentException.class, () -> stack.push(null));
        for (int step = 0; step < STEPS; step++) {
            if (below(30) == 0) {
                stack.clear();
                model.clear();
            } else if (!grows(step)) {
                if (model.isEmpty()) {
                    assertThrows(IllegalStateException.class, stack::pop);
                } else {
                    assertSame(model.pop(), stack.pop());
                }
            } else if (model.size() == capacity) {
                assertThrows(IllegalStateException.class, () -> stack.push("more"));
            } else {
                model.push(below(2) == 0 ? "item" + number() : (Object) number());
                stack.push(model.peek());
            }
            assertSame(model.peek(), stack.peek());
            assertEquals(model.isEmpty(), stack.isEmpty());
            assertEquals(model.size() == capacity, stack.isFull());
        }
    }
}
