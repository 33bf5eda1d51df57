package invar.agent.record;

import invar.agent.record.MethodTable.TracedMethod;
import invar.agent.values.Shapes;
import invar.agent.values.Snapshotter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The process-wide state of the probe. The launcher tells it where tests begin and end. */
public final class Recorder {
    /** A method or class that runs without instrumentation. */
    public static final int NOTE_UNTRACED = 0;
    /** A class of the project that was loaded from somewhere else than the tree under review. */
    public static final int NOTE_FOREIGN = 1;
    /** A jar from which a class was loaded. */
    public static final int NOTE_LIBRARY = 2;

    private static final Queue<Runnable> PENDING_NOTES = new ConcurrentLinkedQueue<>();

    static TraceWriter writer;
    static TracedMethod[] methods;
    static volatile Scope scope = new Scope(false, "");

    private static Shapes shapes;
    private static Set<String> testsInFocus;
    private static String fixtureName = "";
    private static volatile boolean constructsPerTest;
    private static volatile boolean reachedIncompatibleCode;

    private Recorder() {}

    public static void start(MethodTable table, Path traceFile) throws IOException {
        writer = new TraceWriter(traceFile);
        methods = table.methods();
        shapes = new Shapes(writer, table::stableName);
        for (TracedMethod method : methods) {
            writer.method(method.key);
        }
        CallStack.current().snapshotter.warmUp();
        Output.install();
        writer.flush();
    }

    /** More calls are recorded in the tests with these ids. */
    public static void focusOn(Set<String> tests) {
        testsInFocus = tests;
    }

    public static boolean isStarted() {
        return writer != null;
    }

    /**
     * Begins a test class. Some frameworks construct each test's instance just before they announce
     * the test; with {@code perTest}, that work belongs to the test.
     */
    public static synchronized void beginFixture(String name, boolean perTest) {
        switchTo(new Scope(false, name));
        fixtureName = name;
        constructsPerTest = perTest;
        reachedIncompatibleCode = false;
    }

    public static synchronized void beginTest(String name) {
        if (scope.isTest && scope.name == null) {
            scope.name = name;
        } else {
            switchTo(new Scope(true, name));
        }
        scope.isInFocus = testsInFocus.contains(name);
    }

    /** What runs from now on belongs to the next test that begins. */
    public static synchronized void beginUnnamedTest() {
        if (!scope.isTest) {
            switchTo(new Scope(true, null));
        }
    }

    public static synchronized void endTest() {
        switchTo(new Scope(false, fixtureName));
    }

    /** Tells whether traced frames, which are larger than plain ones, filled this test's stack. */
    public static boolean hasOverflowed() {
        return scope.hasOverflowed;
    }

    /** Stands in for test code that does not compile against this source. */
    public static Error incompatible() {
        reachedIncompatibleCode = true;
        return new LinkageError("this code does not compile against the other commit");
    }

    /** Tells whether such code ran since the last time that this was asked. */
    public static boolean takeIncompatibility() {
        boolean reached = reachedIncompatibleCode;
        reachedIncompatibleCode = false;
        return reached;
    }

    /** Takes no lock, because it is called while a class is being loaded. */
    public static void note(int kind, String subject, String detail) {
        PENDING_NOTES.add(() -> writer.note(kind, subject, detail));
    }

    static Snapshotter newSnapshotter(boolean isMainThread) {
        // A test may start thousands of threads.
        return new Snapshotter(new RecentValues(writer, isMainThread ? 1 << 14 : 1 << 9), shapes);
    }

    static synchronized void testInstanceBegins() {
        if (constructsPerTest) {
            beginUnnamedTest();
        }
    }

    private static void switchTo(Scope next) {
        Scope finished = scope;
        scope = next;
        finished.write(writer, fixtureName);
        for (Runnable note = PENDING_NOTES.poll(); note != null; note = PENDING_NOTES.poll()) {
            note.run();
        }
        writer.flush();
    }
}
