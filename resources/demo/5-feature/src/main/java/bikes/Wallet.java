package bikes;

/** A rider's prepaid credit. */
public final class Wallet {
    private int balance;

    public Wallet(int balance) {
        this.balance = balance;
    }

    public int balance() {
        return balance;
    }

    public void topUp(int cents) {
        if (cents <= 0) {
            throw new IllegalArgumentException("nothing to add");
        }
        balance += cents;
    }

    /** Takes the amount, or nothing if the credit does not cover it. */
    public boolean pay(int cents) {
        if (cents > balance) {
            return false;
        }
        balance -= cents;
        return true;
    }
}
