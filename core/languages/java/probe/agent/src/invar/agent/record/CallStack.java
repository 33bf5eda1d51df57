package invar.agent.record;

import invar.agent.record.MethodTable.TracedMethod;
import invar.agent.values.Snapshotter;

/** One thread's traced calls. */
final class CallStack {
    /** How deep runaway recursion gets varies from run to run, so its values are left out. */
    private static final int DEEPEST_RECORDED_CALL = 200;

    /** The calls of one method in one test whose values are recorded. Later ones are counted. */
    private static final int CALL_BUDGET = 1000;
    /** Nor are they recorded once this many values were read for the method. */
    private static final int VALUE_BUDGET = 2500;
    /** A method in focus gets so many times both budgets, and a test in focus that of values. */
    private static final int BUDGETS_IN_FOCUS = 20;
    /** After each so many calls, a method may be found hot. A power of two. */
    private static final int CALLS_UNTIL_HOT = 1 << 15;

    private static final ThreadLocal<CallStack> CURRENT = ThreadLocal.withInitial(CallStack::new);
    /** Most tests run on the main thread, whose stack is found faster. */
    private static final Thread MAIN_THREAD = Thread.currentThread();
    private static final CallStack OF_MAIN_THREAD = new CallStack();

    final Snapshotter snapshotter = Recorder.newSnapshotter(Thread.currentThread() == MAIN_THREAD);
    /** The innermost frame that has not ended. */
    Frame top = new Frame(this, null);
    /** Set while values are read. Reflection may then run a class loader of the program. */
    boolean isReading;
    /**
     * The stack or the heap has run out in this test. How far the program came depends on the size
     * of its frames and objects, so its state is no longer recorded.
     */
    boolean isExhausted;

    private Scope scope;
    private boolean hasRunSource;
    private LongTable tally;
    private LongTable initializerTally;

    static CallStack current() {
        return Thread.currentThread() == MAIN_THREAD ? OF_MAIN_THREAD : CURRENT.get();
    }

    Frame push(TracedMethod method) {
        Frame caller = top;
        if (caller.depth == 0 && method.isConstructor && !method.hasValues) {
            Recorder.testInstanceBegins();
        }
        boolean inInitializer = caller.inInitializer || method.isClassInitializer;
        LongTable counts = tallyFor(inInitializer);
        count(counts, caller, method);
        if (!inInitializer) {
            countInScope(caller, method);
        }
        boolean recorded = hasBudget(method) && scope.isTest && !inInitializer && !isExhausted
                && caller.depth < DEEPEST_RECORDED_CALL;
        Frame frame = caller.child();
        frame.open(method, counts, inInitializer, recorded);
        top = frame;
        return frame;
    }

    void runOut(Throwable error, int depth) {
        isExhausted = true;
        if (error instanceof StackOverflowError && depth >= DEEPEST_RECORDED_CALL) {
            Recorder.scope.hasOverflowed = true;
        }
    }

    /** Those of the innermost recorded call. Null if there is none. */
    Effects effects() {
        return isReading ? null : top.effects();
    }

    void countOpened(String path) {
        int method = top.depth == 0 ? 0 : top.method.id + 1;
        long key = Tally.key(Tally.OPENED, method, Recorder.writer.string(path));
        tallyFor(top.inInitializer).add(key, 1);
    }

    private boolean hasBudget(TracedMethod method) {
        int ofMethod = method.isInFocus ? BUDGETS_IN_FOCUS : 1;
        int ofTest = scope.isInFocus ? BUDGETS_IN_FOCUS : 1;
        return method.hasValues && method.calls <= ofMethod * CALL_BUDGET
                && method.valuesRead < ofMethod * ofTest * VALUE_BUDGET;
    }

    private void countInScope(Frame caller, TracedMethod method) {
        if (!hasRunSource && method.hasValues) {
            hasRunSource = true;
            tally.add(Tally.key(Tally.THREAD, method.id, 0), 1);
        }
        if (method.scope != scope) {
            method.scope = scope;
            method.calls = 0;
            method.valuesRead = 0;
        }
        if (++method.calls % CALLS_UNTIL_HOT != 0 || caller.depth == 0) {
            return;
        }
        if (!method.hasCallee && method.hot == null) {
            scope.addHot(new HotMethod(
                    method, Tally.key(Tally.CALLED, caller.method.id + 1, method.id)));
        }
        method.hasCallee = false;
    }

    private static void count(LongTable counts, Frame caller, TracedMethod method) {
        if (caller.depth == 0 || method.isClassInitializer) {
            counts.add(Tally.key(Tally.CALLED, 0, method.id), 1);
            return;
        }
        counts.add(Tally.key(Tally.CALLED, caller.method.id + 1, method.id), 1);
        if (caller.lastCallee >= 0) {
            counts.add(Tally.key(Tally.FOLLOWED, caller.lastCallee, method.id), 1);
        }
        caller.lastCallee = method.id;
        caller.method.hasCallee = true;
    }

    private LongTable tallyFor(boolean inInitializer) {
        Scope current = Recorder.scope;
        if (current != scope) {
            tally = current.newTally(false);
            initializerTally = null;
            isExhausted = false;
            hasRunSource = false;
            scope = current;
        }
        if (inInitializer && initializerTally == null) {
            initializerTally = current.newTally(true);
        }
        return inInitializer ? initializerTally : tally;
    }
}
