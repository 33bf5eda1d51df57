package invar.tools.trial;

import java.util.ArrayList;
import java.util.List;
import org.json.JSONArray;
import org.json.JSONObject;

/** The recipe for a value, as core/languages/trial.h explains it. */
final class Term {
    final String kind;
    final String text;
    final String type;
    final List<Term> parts;

    Term(JSONObject json) {
        kind = json.getString("kind");
        text = json.getString("text");
        type = json.optString("type");
        parts = listOf(json.optJSONArray("parts"));
    }

    static List<Term> listOf(JSONArray array) {
        List<Term> terms = new ArrayList<>();
        for (int i = 0; array != null && i < array.length(); i++) {
            terms.add(new Term(array.getJSONObject(i)));
        }
        return terms;
    }

    static JSONObject toJson(String kind, Object text) {
        return new JSONObject().put("kind", kind).put("text", text.toString());
    }

    boolean is(String wanted) {
        return kind.equals(wanted);
    }

    /** Of a constant, the name of the class that has it. */
    String owner() {
        return text.substring(0, text.lastIndexOf('.'));
    }

    String member() {
        return text.substring(text.lastIndexOf('.') + 1);
    }

    /** Of the step that a variable stands for. */
    int index() {
        return Integer.parseInt(text);
    }
}
