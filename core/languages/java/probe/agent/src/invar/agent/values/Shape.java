package invar.agent.values;

import java.lang.reflect.Field;

/** How the instances of one class are read. Immutable once {@link Shapes} has handed it out. */
final class Shape {
    enum Form { TEXT, BOX, SYMBOL, PRIMITIVE_ARRAY, CONTAINER, WRAPPER, OBJECT, OPAQUE }

    /** Gives the text that stands for a value, without running any code of the program. */
    interface Describer {
        String describe(Object value) throws IllegalAccessException;
    }

    final Form form;
    /** The string id of the class's name. */
    final int type;

    Describer describer;
    /** The description is text that the value holds, as a StringBuilder does, and not its name. */
    boolean holdsText;

    Container container;
    /** For a wrapper, the field that holds the wrapped value. */
    Field wrapped;

    int layout;
    /** Its first field is the message. */
    boolean isThrowable;
    Field[] fields;
    /** The format tag of each field, with NODE for references. */
    int[] fieldTags;
    /** The JDK class that an object extends, if its content is known. It is the last field. */
    Shape base;

    Shape(Form form, int type) {
        this.form = form;
        this.type = type;
    }

    boolean hasIdentity() {
        return form != Form.TEXT && form != Form.BOX && form != Form.SYMBOL;
    }
}
