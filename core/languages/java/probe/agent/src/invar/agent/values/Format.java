package invar.agent.values;

/** The value tags and node kinds of core/trace/trace_format.h. */
final class Format {
    static final int NULL = 0;
    static final int BOOLEAN = 1;
    static final int INTEGER = 2;
    static final int CHARACTER = 3;
    static final int REAL = 4;
    static final int TEXT = 5;
    static final int NODE = 6;
    static final int CYCLE = 7;

    static final int OBJECT = 0;
    static final int BOX = 1;
    static final int SYMBOL = 2;
    static final int LONG_TEXT = 3;
    static final int LIST = 4;
    static final int SET = 5;
    static final int MAP = 6;
    static final int TUPLE = 7;
    static final int OPAQUE = 8;
    static final int CUT = 9;

    private Format() {}
}
