package invar.agent.record;

/** Instrumented code shows the value of a static field here, before and after it may change it. */
public final class Statics {
    private Statics() {}

    public static void touched(Object value, String field) {
        CallStack stack = CallStack.current();
        Effects effects = stack.effects();
        if (effects == null) {
            return;
        }
        stack.isReading = true;
        try {
            effects.touch(field, value, stack.snapshotter);
        } catch (RuntimeException | LinkageError | VirtualMachineError unreadable) {
            stack.isExhausted = true;
        } finally {
            stack.isReading = false;
        }
    }

    public static void touched(boolean value, String field) {
        touched(Boolean.valueOf(value), field);
    }

    public static void touched(char value, String field) {
        touched(Character.valueOf(value), field);
    }

    public static void touched(long value, String field) {
        touched(Long.valueOf(value), field);
    }

    public static void touched(double value, String field) {
        touched(Double.valueOf(value), field);
    }
}
