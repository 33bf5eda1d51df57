package invar.agent.record;

/** Packs what is counted (a kind and two numbers) into the key of a {@link LongTable}. */
final class Tally {
    /** A caller plus one, or zero for none, and its callee. */
    static final int CALLED = 1;
    /** Two methods that one caller ran one after the other. */
    static final int FOLLOWED = 2;
    /** A method and the exit that it took. */
    static final int LEFT = 3;
    /** A recorded call and its stack. */
    static final int SAMPLED = 4;
    /** A method and one of its lines that ran. */
    static final int COVERED = 5;
    /** The running method plus one, or zero for none, and the string of a file's path. */
    static final int OPENED = 6;
    /** The first source method that a thread ran. */
    static final int THREAD = 7;

    private static final int BITS = 30;
    private static final int MASK = (1 << BITS) - 1;

    private Tally() {}

    static long key(int kind, int first, int second) {
        return (long) kind << 2 * BITS | (long) first << BITS | second;
    }

    static int kind(long key) {
        return (int) (key >>> 2 * BITS);
    }

    static int first(long key) {
        return (int) (key >>> BITS) & MASK;
    }

    static int second(long key) {
        return (int) key & MASK;
    }
}
