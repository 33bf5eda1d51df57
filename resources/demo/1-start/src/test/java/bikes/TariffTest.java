package bikes;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.Test;

public class TariffTest {
    @Test
    public void chargesForEachMinuteBeyondTheFreeOnes() {
        for (int extra = 0; extra < 40; extra += 3) {
            Ride ride = new Ride(480, 495 + extra);
            assertEquals(extra * 12, new Tariff(12).fare(ride, new Plan(15)));
        }
    }

    @Test
    public void neverCostsMoreThanADayTicket() {
        for (int minutes = 30; minutes < 600; minutes += 45) {
            Ride ride = new Ride(420, 420 + minutes);
            assertTrue(new Tariff(10 + minutes % 4).fare(ride, new Plan(30)) <= 900);
        }
    }
}
