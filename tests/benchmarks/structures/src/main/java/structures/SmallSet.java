package structures;

/** A set of the numbers below a limit. */
public final class SmallSet {
    private final boolean[] members;
    private int changes;

    public SmallSet(int limit) {
        if (limit < 1) {
            throw new IllegalArgumentException("limit");
        }
        members = new boolean[limit];
    }

    public boolean add(int number) {
        if (members[number]) {
            return false;
        }
        members[number] = true;
        changes = (changes + 1) & 0xFFFF;
        return true;
    }

    public void remove(int number) {
        members[number] = false;
    }

    public boolean contains(int number) {
        return number >= 0 && number < members.length && members[number];
    }

    public int first() {
        for (int number = 0; number < members.length; number++) {
            if (members[number]) {
                return number;
            }
        }
        return -1;
    }
}
