package invar.agent.record;

import invar.agent.record.MethodTable.TracedMethod;
import invar.agent.values.Effect;
import invar.agent.values.Roots;
import java.util.ArrayList;
import java.util.List;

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

    /** Null in a frame that is shared by all threads, and stands on no stack. */
    private final CallStack stack;
    private final Frame parent;
    private Frame child;
    private Roots roots;
    private Effects effects;
    private LongTable tally;
    private boolean isRecorded;
    private boolean isDelegating;
    private int entryState;
    private int stackId;
    private Throwable thrownHere;
    private int throwLine;
    private HotMethod hot;

    Frame(CallStack stack, Frame parent) {
        this.stack = stack;
        this.parent = parent;
        depth = parent == null ? 0 : parent.depth + 1;
    }

    Frame(HotMethod hot) {
        this(null, null);
        this.hot = hot;
    }

    public static Frame enter(int id) {
        TracedMethod method = Recorder.methods[id];
        Frame shared = method.hot;
        if (shared != null && shared.hot != null) {
            shared.hot.calls++;
            return shared;
        }
        CallStack stack = CallStack.current();
        return stack.isReading ? IGNORED : stack.push(method);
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
            record(UNKNOWN);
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
        if (stack != null) {
            stack.top = this;
        }
    }

    /** A finally block throws the same exception again; the first line is the one that counts. */
    public void throwing(Throwable exception, int line) {
        if (exception != thrownHere && this != IGNORED) {
            thrownHere = exception;
            throwLine = line;
        }
    }

    /** The result has been passed, as null if there is none. */
    public void returned(int line) {
        close(line << 1);
    }

    public void threw(Throwable exception) {
        if (stack != null && exception instanceof VirtualMachineError) {
            stack.runOut(exception, depth);
        }
        pass(exception);
        close((exception == thrownHere ? throwLine << 1 : 0) | 1);
        if (stack != null && method.isConstructor && parent.isDelegating) {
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
        // Storing a reference is slow under most collectors, and they are mostly the same as
        // before.
        if (method != called) {
            method = called;
        }
        if (tally != counts) {
            tally = counts;
        }
        inInitializer = initializing;
        isRecorded = recorded;
        isDelegating = false;
        lastCallee = UNKNOWN;
        stackId = UNKNOWN;
        effects = null;
        if (recorded) {
            roots = new Roots();
        }
    }

    /** Of this frame or the nearest recorded one below it. Null in a class initialiser. */
    Effects effects() {
        Frame frame = this;
        while (frame != null && !frame.isRecorded && !frame.inInitializer) {
            frame = frame.parent;
        }
        if (frame != null && frame.isRecorded && frame.effects == null) {
            frame.effects = new Effects();
        }
        return frame == null ? null : frame.effects;
    }

    private void close(int exit) {
        if (hot != null) {
            hot.leftBy(exit);
        } else if (stack != null) {
            pop(exit);
        }
    }

    private void pop(int exit) {
        stack.top = parent;
        thrownHere = null;
        tally.add(Tally.key(Tally.LEFT, method.id, exit), 1);
        if (isRecorded) {
            record(exit);
        }
        Effects ofCaller = effects == null ? null : parent.effects();
        if (ofCaller != null) {
            ofCaller.include(effects);
        }
        isRecorded = false;
        roots = null;
        effects = null;
    }

    /** The exit is UNKNOWN on entry. */
    private void record(int exit) {
        stack.isReading = true;
        try {
            if (exit == UNKNOWN) {
                entryState = stack.snapshotter.entryState(roots);
            } else {
                writeCall(exit);
            }
        } catch (RuntimeException | LinkageError | VirtualMachineError unreadable) {
            // The program must not notice. The call is counted, and so reported as not recorded.
            isRecorded = false;
        } finally {
            method.valuesRead += stack.snapshotter.takeValuesRead();
            stack.isReading = false;
        }
    }

    private void writeCall(int exit) {
        int exitState = stack.snapshotter.exitState(roots, stack.isExhausted);
        List<Effect> done = effects == null || stack.isExhausted ? new ArrayList<>()
                                                                 : effects.list(stack.snapshotter);
        int effectsNode = stack.snapshotter.effects(done, roots);
        int call = Recorder.writer.call(method.id, exit, entryState, exitState, effectsNode);
        tally.add(Tally.key(Tally.SAMPLED, call, stackId()), 1);
    }

    private int stackId() {
        if (stackId == UNKNOWN) {
            int below = parent.depth == 0 ? UNKNOWN : parent.stackId();
            stackId = Recorder.writer.stack(below, method.id);
        }
        return stackId;
    }
}
