package invar.agent.record;

import invar.agent.record.MethodTable.TracedMethod;

/**
 * A method that has run very often in one scope, and calls no others. From then on it takes no
 * frame, so that a test with a billion calls still ends in time. All further calls count as its
 * last caller's.
 */
final class HotMethod {
    final TracedMethod method;
    long calls;

    private final long callKey;
    private final LongTable exits = new LongTable();
    /** By the low bits of each exit, the one that was seen last. */
    private final int[] knownExits = new int[128];

    HotMethod(TracedMethod method, long callKey) {
        this.method = method;
        this.callKey = callKey;
    }

    void leftBy(int exit) {
        if (knownExits[exit & 127] != exit) {
            knownExits[exit & 127] = exit;
            countExit(exit);
        }
    }

    private synchronized void countExit(int exit) {
        exits.add(Tally.key(Tally.LEFT, method.id, exit), 1);
    }

    /** Lets the method take frames again, and returns what was counted. */
    synchronized LongTable end() {
        method.hot = null;
        exits.add(callKey, calls);
        return exits;
    }
}
