package bikes;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;

import org.junit.Test;

public class WalletTest {
    @Test
    public void refusesWhatItCannotCover() {
        Wallet wallet = new Wallet(250);
        assertFalse(wallet.pay(251));
        assertEquals(250, wallet.balance());
    }

    @Test
    public void growsWithEachTopUp() {
        Wallet wallet = new Wallet(0);
        for (int i = 1; i <= 12; i++) {
            wallet.topUp(50 * (i * 5 % 13));
        }
        assertEquals(3900, wallet.balance());
    }
}
