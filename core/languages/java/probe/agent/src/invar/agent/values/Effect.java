package invar.agent.values;

/** One thing that a call did besides its result. The roles are those of trace_format.h. */
public final class Effect {
    public static final int STATIC = 1;
    public static final int GROWTH = 2;
    public static final int OUTPUT = 3;
    public static final int ORDER = 4;

    final int role;
    final String owner;
    final String name;
    final Object value;

    public Effect(int role, String owner, String name, Object value) {
        this.role = role;
        this.owner = owner;
        this.name = name;
        this.value = value;
    }
}
