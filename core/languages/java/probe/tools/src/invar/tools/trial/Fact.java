package invar.tools.trial;

import java.util.List;
import org.json.JSONObject;

/** One thing that a step showed, and the way to assert it. */
final class Fact {
    /** Where a value lies: in a root, or at a field or index of another place. */
    static final class Place {
        private final Place parent;
        /** For a root, the index of a step or the name of a variable. */
        private final Object step;

        Place(Place parent, Object step) {
            this.parent = parent;
            this.step = step;
        }

        String label(List<String> variables) {
            if (parent == null) {
                return step instanceof String ? (String) step : variables.get((Integer) step);
            }
            return parent.label(variables)
                    + (step instanceof String ? "." + step : "[" + step + "]");
        }

        String code(List<String> variables) {
            return parent == null ? label(variables) : "Reading.at(" + path(variables) + ")";
        }

        private String path(List<String> variables) {
            return parent == null ? label(variables)
                                  : parent.path(variables) + ", " + Literals.spell(step);
        }
    }

    /** What is looked at in the value. Each is code with %s for the value. */
    enum View {
        ITSELF("%s", "%s"),
        TEXT("%s", "String.valueOf(%s)"),
        CLASS("%s", "%s.getClass().getName()"),
        PRESENCE("%s", "%s != null"),
        SIZE("size(%s)", "Reading.elements(%s).size()"),
        ELEMENTS("%s", "Reading.elements(%s).toString()"),
        HASH("hash(%s)", "Reading.elements(%s).hashCode()"),
        THROWN("%s", "%1$s == null ? null : %1$s.getClass().getName()"),
        MESSAGE("%s.getMessage()", "%s.getMessage()");

        final String label;
        final String code;

        View(String label, String code) {
            this.label = label;
            this.code = code;
        }
    }

    final String aspect;
    final Place place;
    final View view;
    /** Null, a box or a string. */
    final Object value;

    Fact(String aspect, Place place, View view, Object value) {
        this.aspect = aspect;
        this.place = place;
        this.view = view;
        this.value = value;
    }

    int digest() {
        return value == null ? 0 : value.hashCode() * 31 + value.getClass().getName().hashCode();
    }

    String label(List<String> variables) {
        return String.format(view.label, place.label(variables));
    }

    String code(List<String> variables) {
        return String.format(view.code, place.code(variables));
    }

    JSONObject toJson(List<String> variables) {
        String sort = view == View.CLASS ? "object" : "value";
        return new JSONObject()
                .put("label", label(variables))
                .put("value", shown())
                .put("aspect", aspect)
                .put("sort", view == View.PRESENCE ? "opaque" : sort);
    }

    private String shown() {
        switch (view) {
            case PRESENCE:
                return "{…}";
            case CLASS:
                return simpleName() + "{…}";
            case THROWN:
                return value == null ? "" : simpleName();
            case TEXT:
            case ELEMENTS:
                String literal = Literals.spell(value);
                boolean readsWellBare = !aspect.equals("output") && !"".equals(value)
                        && value.equals(((String) value).trim());
                return readsWellBare ? literal.substring(1, literal.length() - 1) : literal;
            default:
                return Literals.spell(value);
        }
    }

    private String simpleName() {
        String name = (String) value;
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
