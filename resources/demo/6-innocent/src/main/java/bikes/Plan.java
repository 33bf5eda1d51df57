package bikes;

/** What a rider has signed up for. */
public final class Plan {
    private final int freeMinutes;

    public Plan(int freeMinutes) {
        this.freeMinutes = freeMinutes;
    }

    /** The minutes of a ride that are paid for. */
    public int billable(int minutes) {
        return minutes - freeMinutes;
    }
}
