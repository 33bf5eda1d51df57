package invar.tools.trial;

import java.util.Arrays;
import org.json.JSONArray;

/** What the woven classes compared last, so that the next input can come out the other way. */
public final class Comparisons {
    /** Those of edited methods have the lower half, and so are not pushed out by the others. */
    private static final int PLACES = 32;
    private static final int LONGEST_TEXT = 80;

    private static final long[] NUMBERS = new long[2 * PLACES];
    private static final String[] TEXTS = new String[2 * PLACES];
    /** For each place "numbers", the name of a method of String, or null. */
    private static final String[] RELATIONS = new String[PLACES];

    private Comparisons() {}

    static int placeFor(int site, boolean isEdited) {
        return (site & 0xFFFF) % (PLACES / 2) + (isEdited ? 0 : PLACES / 2);
    }

    public static void ofNumbers(int had, int wanted, int place) {
        note(had, wanted, place);
    }

    /** It takes the place of the instruction. */
    public static int ofLongs(long had, long wanted, int place) {
        note(had, wanted, place);
        return Long.compare(had, wanted);
    }

    public static void ofTexts(Object had, Object wanted, int place, String method) {
        if (had instanceof String && wanted instanceof String) {
            TEXTS[2 * place] = (String) had;
            TEXTS[2 * place + 1] = (String) wanted;
            RELATIONS[place] = method;
        }
    }

    static void forget() {
        Arrays.fill(RELATIONS, null);
    }

    static JSONArray toJson() {
        JSONArray pairs = new JSONArray();
        for (int place = 0; place < PLACES; place++) {
            if ("numbers".equals(RELATIONS[place])) {
                pairs.put(pair("integer", NUMBERS[2 * place], NUMBERS[2 * place + 1]));
            } else if (RELATIONS[place] != null && TEXTS[2 * place].length() <= LONGEST_TEXT) {
                String had = TEXTS[2 * place];
                pairs.put(pair("text", had, fitting(had, TEXTS[2 * place + 1], RELATIONS[place])));
            }
        }
        return pairs;
    }

    private static void note(long had, long wanted, int place) {
        NUMBERS[2 * place] = had;
        NUMBERS[2 * place + 1] = wanted;
        RELATIONS[place] = "numbers";
    }

    private static String fitting(String whole, String part, String method) {
        if (method.startsWith("equals")) {
            return part;
        }
        return method.equals("startsWith") ? part + whole : whole + part;
    }

    private static JSONArray pair(String kind, Object had, Object wanted) {
        return new JSONArray().put(Term.toJson(kind, had)).put(Term.toJson(kind, wanted));
    }
}
