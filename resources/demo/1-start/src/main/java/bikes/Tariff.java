package bikes;

/** Turns rides into fares. */
public final class Tariff {
    private static final int DAY_TICKET = 900;

    private final int rate;

    public Tariff(int rate) {
        this.rate = rate;
    }

    public int fare(Ride r, Plan p) {
        int cents = p.billable(r.minutes()) * rate;
        if (cents > DAY_TICKET) {
            return DAY_TICKET;
        }
        return cents;
    }
}
