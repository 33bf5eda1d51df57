package invar.launcher;

import invar.agent.record.Recorder;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/**
 * Reports each event at once, as a line of tab-separated words, so that Invar can show progress and
 * knows which test was running if the process dies. It also ends a process whose test hangs.
 */
final class Journal {
    static final String PASSED = "passed";
    static final String FAILED = "failed";
    static final String SKIPPED = "skipped";

    /** The status with which HotSpot itself ends for that reason. */
    private static final int OUT_OF_MEMORY = 3;
    private static final int LONGEST_MESSAGE = 300;
    private static final int WATCH_MILLISECONDS = 100;
    /** A longer gap between two looks at the clock means that the machine slept. */
    private static final long LONGEST_GAP = TimeUnit.SECONDS.toNanos(1);

    private final OutputStream file;
    private final File trace;
    private final String unitPrefix;
    private final long timeoutNanoseconds;
    private final boolean hasLargeStack;
    private final Set<String> reportedInClass = new HashSet<>();
    private volatile boolean sawEvent;
    private boolean fixtureIsIncompatible;
    private boolean sawIncompatibleCode;
    private boolean hasReported;
    private int runningTests;
    /** Zero while no test runs. */
    private long startedAt;

    Journal(Path path, Plan plan) throws IOException {
        unitPrefix = plan.unitPrefix();
        hasLargeStack = plan.hasLargeStack();
        file = new FileOutputStream(path.toFile());
        trace = path.resolveSibling("trace").toFile();
        timeoutNanoseconds = TimeUnit.SECONDS.toNanos(plan.timeoutSeconds());
        // Outside the main thread group, where tests that count threads do not see it.
        ThreadGroup system = Thread.currentThread().getThreadGroup().getParent();
        Thread watchdog = new Thread(system, this::watch, "invar-watchdog");
        watchdog.setDaemon(true);
        watchdog.start();
    }

    synchronized void beginClass(String name, boolean constructsPerTest) {
        Recorder.beginFixture(unitPrefix + name, constructsPerTest);
        reportedInClass.clear();
        fixtureIsIncompatible = false;
        runningTests = 0;
        write("unit", name);
    }

    synchronized void classFailed(Throwable failure) {
        if (!isIncompatible(failure)) {
            write("broken", describe(failure));
        }
    }

    synchronized void beginTest(String id) {
        // Frameworks are told to run one test at a time, but a class may bring threads of its own.
        if (++runningTests > 1) {
            write("overlap");
        }
        write("start", id);
        Recorder.beginTest(id);
        startedAt = System.nanoTime();
    }

    synchronized void endTest(String id, String status, Throwable failure) {
        runningTests--;
        if (failure instanceof OutOfMemoryError) {
            restartAfter(id, failure);
        }
        if (status.equals(FAILED) && Recorder.hasOverflowed() && !hasLargeStack) {
            write("overflow");
            Runtime.getRuntime().halt(1);
        }
        Recorder.endTest();
        report(id, isIncompatible(failure) ? "incompatible" : status, failure);
    }

    /**
     * Earlier tests may have filled or split the heap, so a test that followed others is left
     * unreported, to run again. Should even this run out of memory, the test counts as crashed.
     */
    private void restartAfter(String id, Throwable failure) {
        try {
            if (hasReported && id.charAt(id.length() - 1) != ']') {
                return;
            }
            Recorder.endTest();
            report(id, FAILED, failure);
            write("restart");
        } finally {
            outOfMemory();
        }
    }

    /** Reports a test that never began, because it or its class was skipped or failed. */
    synchronized void notRun(String id, String status, Throwable failure) {
        fixtureIsIncompatible |= isIncompatible(failure);
        if (!reportedInClass.contains(id)) {
            report(id, fixtureIsIncompatible ? "incompatible" : status, failure);
        }
    }

    /** Ends the process: what filled the heap may stay, and fail the tests that follow. */
    void outOfMemory() {
        Runtime.getRuntime().halt(OUT_OF_MEMORY);
    }

    synchronized void finish() {
        Recorder.beginFixture("", false);
        write("done");
    }

    /** A class whose initialiser reached such code once only fails to load from then on. */
    private boolean isIncompatible(Throwable failure) {
        if (Recorder.takeIncompatibility()) {
            sawIncompatibleCode = true;
            return true;
        }
        return sawIncompatibleCode && failure instanceof NoClassDefFoundError;
    }

    private void report(String id, String status, Throwable failure) {
        hasReported = true;
        reportedInClass.add(id);
        long duration = startedAt == 0 ? 0 : System.nanoTime() - startedAt;
        startedAt = 0;
        // With the trace's length, a run that was stopped can be cut back to this point.
        write("end", id, status, failure == null ? "" : describe(failure),
                Long.toString(trace.length()),
                Long.toString(TimeUnit.NANOSECONDS.toMicros(duration)));
    }

    private static String describe(Throwable failure) {
        String text;
        try {
            text = String.valueOf(failure.toString());
        } catch (RuntimeException unprintable) {
            text = failure.getClass().getName();
        }
        text = text.substring(0, Math.min(text.length(), LONGEST_MESSAGE));
        return text.replaceAll("\\p{Cntrl}+", " ");
    }

    private void write(String... words) {
        sawEvent = true;
        try {
            file.write((String.join("\t", words) + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void watch() {
        long waited = 0;
        while (waited < timeoutNanoseconds) {
            long start = System.nanoTime();
            try {
                Thread.sleep(WATCH_MILLISECONDS);
            } catch (InterruptedException byATest) {
                continue;
            }
            waited += Math.min(System.nanoTime() - start, LONGEST_GAP);
            if (sawEvent) {
                sawEvent = false;
                waited = 0;
            }
        }
        write("timeout");
        Runtime.getRuntime().halt(1);
    }
}
