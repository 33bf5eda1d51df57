package invar.tools.trial;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Writes values as Java does. */
final class Literals {
    private static final String ESCAPED = "\b\t\n\f\r\\";
    private static final String ESCAPES = "btnfr\\";
    private static final List<Class<?>> BOXES = Arrays.asList(Integer.class, Boolean.class,
            Character.class, Long.class, Double.class, Float.class, Byte.class, Short.class);

    private Literals() {}

    static boolean isLiteral(Object value) {
        return value == null || value instanceof String || BOXES.contains(value.getClass());
    }

    static String spell(Object value) {
        if (value instanceof String) {
            return quoted((String) value, '"');
        }
        if (value instanceof Character) {
            return quoted(value.toString(), '\'');
        }
        if (value instanceof Float || value instanceof Double) {
            return real((Number) value);
        }
        if (value instanceof Byte || value instanceof Short) {
            return (value instanceof Byte ? "(byte) " : "(short) ") + value;
        }
        return value instanceof Long ? value + "L" : String.valueOf(value);
    }

    private static String real(Number value) {
        String owner = value.getClass().getSimpleName();
        double number = value.doubleValue();
        if (Double.isNaN(number)) {
            return owner + ".NaN";
        }
        if (Double.isInfinite(number)) {
            return owner + (number > 0 ? ".POSITIVE_INFINITY" : ".NEGATIVE_INFINITY");
        }
        return value instanceof Float ? value + "f" : value.toString();
    }

    private static String quoted(String text, char quote) {
        StringBuilder literal = new StringBuilder().append(quote);
        for (char unit : text.toCharArray()) {
            if (unit == quote) {
                literal.append('\\').append(unit);
            } else if (ESCAPED.indexOf(unit) >= 0) {
                literal.append('\\').append(ESCAPES.charAt(ESCAPED.indexOf(unit)));
            } else if (unit < ' ' || unit > '~') {
                literal.append(String.format(Locale.ROOT, "\\u%04x", (int) unit));
            } else {
                literal.append(unit);
            }
        }
        return literal.append(quote).toString();
    }
}
