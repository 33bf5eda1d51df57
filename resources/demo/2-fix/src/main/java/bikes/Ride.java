package bikes;

/** One trip, between two minutes of the day. */
public final class Ride {
    private static final int MINUTES_PER_DAY = 24 * 60;

    private final int start;
    private final int end;

    public Ride(int start, int end) {
        if (start < 0 || end < 0 || Math.max(start, end) >= MINUTES_PER_DAY) {
            throw new IllegalArgumentException("not a minute of the day");
        }
        this.start = start;
        this.end = end;
    }

    public int minutes() {
        return Math.floorMod(end - start, MINUTES_PER_DAY);
    }
}
