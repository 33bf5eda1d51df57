package invar.tools.trial;

import java.util.BitSet;

/** What the woven classes call. It notes coverage, and ends a trial that goes on too long. */
public final class Watch {
    /** Counting lines and jumps ends a loop at the same point in every run, as no clock would. */
    private static final long FUEL = 300_000;
    private static final long FUEL_FOR_INITIALIZER = 20_000_000;
    /** For a call that waits, which burns no fuel. */
    private static final long PATIENCE_MILLISECONDS = 400;
    private static final int EDGES = 1 << 16;
    private static final Error EXHAUSTED = new Error("The generated call ran too long.");

    private static final BitSet SEEN_EDGES = new BitSet(EDGES);
    private static volatile long startedAt;
    private static long fuel = Long.MAX_VALUE;
    private static int previousPlace;

    static final BitSet LINES = new BitSet();
    static int lastLine;
    static int lastChangedLine;
    static boolean isNovel;

    private Watch() {}

    public static void burn() {
        if (--fuel < 0) {
            throw EXHAUSTED;
        }
    }

    /** A class whose initialiser is cut short is lost for good. */
    public static void beginInitializer() {
        fuel = Math.max(fuel, FUEL_FOR_INITIALIZER);
    }

    public static void pass(int place) {
        int edge = (previousPlace * 31 + place) & (EDGES - 1);
        previousPlace = place;
        if (!SEEN_EDGES.get(edge)) {
            SEEN_EDGES.set(edge);
            isNovel = true;
        }
        burn();
    }

    public static void editedLine(int line) {
        LINES.set(line);
        lastLine = line;
    }

    public static void changedLine(int line) {
        editedLine(line);
        lastChangedLine = line;
    }

    static void beginTrial() {
        LINES.clear();
        Comparisons.forget();
        isNovel = false;
    }

    static void beginStep() {
        fuel = FUEL;
        previousPlace = 0;
        lastLine = 0;
        lastChangedLine = 0;
        startedAt = System.currentTimeMillis();
    }

    /** Returns whether the step was cut short. */
    static boolean endStep() {
        startedAt = 0;
        return Thread.interrupted() || fuel < 0;
    }

    static void interruptSlowTrials(Thread runner) {
        Thread timer = new Thread(() -> interruptWhenWaiting(runner), "invar-timer");
        timer.setDaemon(true);
        timer.start();
    }

    private static void interruptWhenWaiting(Thread runner) {
        try {
            while (runner.isAlive()) {
                Thread.sleep(PATIENCE_MILLISECONDS / 4);
                long start = startedAt;
                boolean isLate =
                        start != 0 && System.currentTimeMillis() - start > PATIENCE_MILLISECONDS;
                if (isLate && runner.getState() != Thread.State.RUNNABLE) {
                    runner.interrupt();
                }
            }
        } catch (InterruptedException ended) {
            Thread.currentThread().interrupt();
        }
    }
}
