package structures;

import static org.junit.Assert.*;

import org.junit.Test;

public class GapBufferTest extends Rounds {
    @Test
    public void agreesWithAModel() {
        GapBuffer buffer = new GapBuffer(capacity);
        int length = 0;
        int cursor = 0;
        for (int step = 0; step < STEPS; step++) {
            int move = below(4);
            if (move == 0) {
                buffer.left();
                cursor = Math.max(0, cursor - 1);
            } else if (move == 1) {
                buffer.right();
                cursor = Math.min(length, cursor + 1);
            } else if (grows(step)) {
                int typed = length < capacity ? 1 : 0;
                assertEquals(typed == 1, buffer.type((char) ('a' + below(26))));
                length += typed;
                cursor += typed;
            } else {
                buffer.erase();
                length -= Math.min(cursor, 1);
                cursor -= Math.min(cursor, 1);
            }
            assertEquals(length, buffer.length());
        }
    }
}
