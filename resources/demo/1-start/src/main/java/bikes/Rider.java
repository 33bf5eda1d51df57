package bikes;

/** A customer. One whose wallet runs dry is blocked. */
public final class Rider {
    private final Plan plan;
    private final Wallet wallet;
    private boolean blocked;

    public Rider(Plan plan, Wallet wallet) {
        this.plan = plan;
        this.wallet = wallet;
    }

    public void endRide(Ride ride, Tariff tariff) {
        int fare = tariff.fare(ride, plan);
        if (!wallet.pay(fare)) {
            blocked = true;
        }
    }

    public boolean isBlocked() {
        return blocked;
    }
}
