package bikes;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;

import org.junit.Test;

public class RiderTest {
    private final Tariff tariff = new Tariff(10);

    @Test
    public void paysForALongRide() {
        Wallet wallet = new Wallet(2000);
        new Rider(new Plan(15), wallet).endRide(new Ride(600, 645), tariff);
        assertEquals(1700, wallet.balance());
    }

    @Test
    public void commutesForAMonth() {
        Rider rider = new Rider(new Plan(20), new Wallet(5000));
        for (int day = 0; day < 22; day++) {
            rider.endRide(new Ride(480 + day, 492 + day + day * 7 % 25), tariff);
        }
        assertFalse(rider.isBlocked());
    }
}
