package bikes;

/** Turns rides into fares. */
public final class Tariff {
    private static final int DAY_TICKET = 900;

    private final int rate;

    public Tariff(int rate) {
        this.rate = rate;
    }

    /** What the ride costs, at most a day ticket. */
    public int fare(Ride ride, Plan plan) {
        return Math.min(timeCharge(ride, plan), DAY_TICKET);
    }

    private int timeCharge(Ride ride, Plan plan) {
        return plan.billable(ride.minutes()) * rate;
    }
}
