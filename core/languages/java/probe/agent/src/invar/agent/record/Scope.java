package invar.agent.record;

import java.util.ArrayList;
import java.util.List;

/** The time that one test runs, or the time between two tests. Every thread counts into it. */
final class Scope {
    private static final int TEST = 0;
    private static final int FIXTURE = 1;
    private static final int CLASS_INITIALIZATION = 2;

    private final List<LongTable> tallies = new ArrayList<>();
    private final List<LongTable> initializerTallies = new ArrayList<>();
    private final List<HotMethod> hotMethods = new ArrayList<>();
    private boolean hasEnded;

    final boolean isTest;
    /** Null for a test whose instance is being constructed, and whose name is not known yet. */
    volatile String name;
    boolean isInFocus;
    /** The stack ran out while it held many traced frames. */
    volatile boolean hasOverflowed;

    Scope(boolean isTest, String name) {
        this.isTest = isTest;
        this.name = name;
    }

    synchronized LongTable newTally(boolean forInitializers) {
        LongTable tally = new LongTable();
        (forInitializers ? initializerTallies : tallies).add(tally);
        return tally;
    }

    synchronized void addHot(HotMethod hot) {
        if (!hasEnded) {
            hotMethods.add(hot);
            hot.method.hot = new Frame(hot);
        }
    }

    synchronized void write(TraceWriter writer, String fixtureName) {
        hasEnded = true;
        for (HotMethod hot : hotMethods) {
            tallies.add(hot.end());
        }
        // A line does not tell whether an initialiser ran it, so it counts for both.
        LongTable lines = tallies.isEmpty() && initializerTallies.isEmpty() ? null : Lines.take();
        boolean isNamedTest = isTest && name != null;
        if (!tallies.isEmpty()) {
            tallies.add(lines);
            writer.scope(isNamedTest ? TEST : FIXTURE, isNamedTest ? name : fixtureName, tallies);
        }
        if (!initializerTallies.isEmpty()) {
            initializerTallies.add(lines);
            writer.scope(CLASS_INITIALIZATION, "", initializerTallies);
        }
    }
}
