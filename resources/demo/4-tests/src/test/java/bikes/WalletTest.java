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
}
