package bikes;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import org.junit.Test;

public class RideTest {
    @Test
    public void lastsFromStartToEnd() {
        for (int minutes = 0; minutes < 120; minutes += 5) {
            assertEquals(minutes, new Ride(400 + minutes * 3, 400 + minutes * 4).minutes());
        }
    }

    @Test
    public void staysWithinTheClock() {
        assertThrows(IllegalArgumentException.class, () -> new Ride(-1, 20));
        assertThrows(IllegalArgumentException.class, () -> new Ride(1400, 1500));
    }
}
