package invar.agent.record;

import invar.agent.record.MethodTable.TracedMethod;
import invar.agent.values.Snapshotter;

/** One thread's traced calls. */
final class CallStack {
    /** How deep runaway recursion gets varies from run to run, so its values are left out. */
    private static final int DEEPEST_RECORDED_CALL = 200;

    private static final ThreadLocal<CallStack> CURRENT = ThreadLocal.withInitial(CallStack::new);

    final Snapshotter snapshotter = Recorder.newSnapshotter();
    /** The innermost frame that has not ended. */
    Frame top = new Frame(this, null);
    /** Set while values are read. Reflection may then run a class loader of the program. */
    boolean isReading;

    private Scope scope;
    private LongTable tally;
    private LongTable initializerTally;

    static CallStack current() {
        return CURRENT.get();
    }

    Frame push(TracedMethod method) {
        Frame caller = top;
        if (caller.depth == 0 && method.isConstructor && !method.hasValues) {
            Recorder.testInstanceBegins();
        }
        boolean inInitializer = caller.inInitializer || method.isClassInitializer;
        LongTable counts = tallyFor(inInitializer);
        count(counts, caller, method);
        boolean recorded = method.hasValues && scope.isTest && !inInitializer
                && caller.depth < DEEPEST_RECORDED_CALL && Recorder.takeBudget(scope, method.id);
        Frame frame = caller.child();
        frame.open(method, counts, inInitializer, recorded);
        top = frame;
        return frame;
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
    }

    private LongTable tallyFor(boolean inInitializer) {
        Scope current = Recorder.scope;
        if (current != scope) {
            tally = current.newTally(false);
            initializerTally = null;
            scope = current;
        }
        if (inInitializer && initializerTally == null) {
            initializerTally = current.newTally(true);
        }
        return inInitializer ? initializerTally : tally;
    }
}
