package invar.agent.record;

import invar.agent.record.MethodTable.TracedMethod;
import invar.agent.values.Roots;

/**
 * One call in progress. Instrumented code keeps its frame in a local variable and calls the public
 * methods here. Frames are reused, so a call that is only counted allocates nothing.
 */
public final class Frame {
    private static final int UNKNOWN = -1;
    private static final Frame IGNORED = new Frame(null, null);

    final int depth;
    TracedMethod method;
    boolean inInitializer;
    int lastCallee;

    private final CallStack stack;
    private final Frame parent;
    private Frame child;
    private Roots roots;
    private LongTable tally;
    private boolean isRecorded;
    private boolean isDelegating;
    private int entryState;
    private int stackId;
    private Throwable thrownHere;
    private int throwLine;

    Frame(CallStack stack, Frame parent) {
        this.stack = stack;
        this.parent = parent;
        depth = parent == null ? 0 : parent.depth + 1;
    }

    public static Frame enter(int method) {
        CallStack stack = CallStack.current();
        return stack.isReading ? IGNORED : stack.push(Recorder.methods[method]);
    }

    /** Takes the receiver, or null if there is none yet, and then each argument. */
    public void pass(Object value) {
        if (isRecorded) {
            roots.addObject(value);
        }
    }

    public void pass(boolean value) {
        if (isRecorded) {
            roots.addBoolean(value);
        }
    }

    public void pass(char value) {
        if (isRecorded) {
            roots.addCharacter(value);
        }
    }

    public void pass(long value) {
        if (isRecorded) {
            roots.addInteger(value);
        }
    }

    public void pass(double value) {
        if (isRecorded) {
            roots.addReal(value);
        }
    }

    /** All arguments have been passed. */
    public void begin() {
        if (isRecorded) {
            entryState = snapshot();
        }
    }

    /** A constructor is about to call super() or this(), where no handler may watch it. */
    public void delegating() {
        isDelegating = true;
    }

    public void constructed(Object receiver) {
        isDelegating = false;
        if (isRecorded) {
            roots.setReceiver(receiver);
        }
    }

    /** A handler of this method runs, so every call that it made has ended. */
    public void caught() {
        if (this != IGNORED) {
            stack.top = this;
        }
    }

    /** A finally block throws the same exception again; the first line is the one that counts. */
    public void throwing(Throwable exception, int line) {
        if (this != IGNORED && exception != thrownHere) {
            thrownHere = exception;
            throwLine = line;
        }
    }

    /** The result has been passed, as null if there is none. */
    public void returned(int line) {
        close(line << 1);
    }

    public void threw(Throwable exception) {
        pass(exception);
        close((exception == thrownHere ? throwLine << 1 : 0) | 1);
        if (this != IGNORED && method.isConstructor && parent.isDelegating) {
            parent.threw(exception);
        }
    }

    Frame child() {
        if (child == null) {
            child = new Frame(stack, this);
        }
        return child;
    }

    void open(TracedMethod called, LongTable counts, boolean initializing, boolean recorded) {
        method = called;
        tally = counts;
        inInitializer = initializing;
        isRecorded = recorded;
        isDelegating = false;
        lastCallee = UNKNOWN;
        stackId = UNKNOWN;
        if (recorded) {
            roots = new Roots();
        }
    }

    private void close(int exit) {
        if (this == IGNORED) {
            return;
        }
        stack.top = parent;
        thrownHere = null;
        tally.add(Tally.key(Tally.LEFT, method.id, exit), 1);
        if (isRecorded) {
            record(exit);
        }
        isRecorded = false;
        roots = null;
    }

    private void record(int exit) {
        int exitState = snapshot();
        if (isRecorded) {
            int call = Recorder.writer.call(method.id, exit, entryState, exitState);
            tally.add(Tally.key(Tally.SAMPLED, call, stackId()), 1);
        }
    }

    private int snapshot() {
        stack.isReading = true;
        try {
            return stack.snapshotter.state(roots);
        } catch (RuntimeException | LinkageError | VirtualMachineError unreadable) {
            // The program must not notice. The call is counted, and so reported as not recorded.
            isRecorded = false;
            return UNKNOWN;
        } finally {
            stack.isReading = false;
        }
    }

    private int stackId() {
        if (stackId == UNKNOWN) {
            int below = parent.depth == 0 ? UNKNOWN : parent.stackId();
            stackId = Recorder.writer.stack(below, method.id);
        }
        return stackId;
    }
}
