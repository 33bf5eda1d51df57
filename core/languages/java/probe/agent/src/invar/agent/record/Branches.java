package invar.agent.record;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** Works out which way a jump is about to go, and sets one of the flags in {@link Lines}. */
public final class Branches {
    public static final int EQUAL = 0;
    public static final int LESS = 1;

    /** Branches are numbered as lines are, from here on. */
    private static final int FIRST_NUMBER = 1 << 29;
    private static final List<Map<Integer, Integer>> SWITCHES = new CopyOnWriteArrayList<>();

    private Branches() {}

    public static int flagOf(int method, int branch) {
        return Lines.indexOf(method, FIRST_NUMBER + branch);
    }

    /** Takes the flag of each case, and returns what stands for the switch. */
    public static synchronized int addSwitch(Map<Integer, Integer> flags) {
        SWITCHES.add(flags);
        return SWITCHES.size() - 1;
    }

    /** Any other relation is "greater". */
    public static void compare(int left, int right, int relation, int ifSo, int ifNot) {
        boolean isOrdered = relation == LESS ? left < right : left > right;
        boolean holds = relation == EQUAL ? left == right : isOrdered;
        Lines.RAN[holds ? ifSo : ifNot] = true;
    }

    public static void compare(Object left, Object right, int ifSame, int ifNot) {
        Lines.RAN[left == right ? ifSame : ifNot] = true;
    }

    public static void choose(int key, int which, int ifDefault) {
        Lines.RAN[SWITCHES.get(which).getOrDefault(key, ifDefault)] = true;
    }
}
