package invar.tools;

import invar.tools.adapt.TestAdapter;
import invar.tools.outline.Outliner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.json.JSONArray;
import org.json.JSONObject;

/**
 * Carries out the request in a JSON file: first "adapt", if present, which compiles tests against
 * other source; then the "outline" of each folder of classes, written to "output".
 */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) throws IOException {
        JSONObject request = new JSONObject(Files.readString(Path.of(arguments[0])));
        JSONObject adapt = request.optJSONObject("adapt");
        if (adapt != null) {
            new TestAdapter(unitOf(adapt), strings(adapt, "options"))
                    .compile(strings(adapt, "originals"), strings(adapt, "wanted"));
        }
        Outliner outliner = new Outliner(Path.of(request.getString("root")));
        JSONArray folders = request.getJSONArray("outline");
        for (int i = 0; i < folders.length(); i++) {
            JSONObject folder = folders.getJSONObject(i);
            outliner.add(unitOf(folder), Path.of(folder.getString("table")));
        }
        Files.writeString(Path.of(request.getString("output")), outliner.toJson().toString());
    }

    private static CodeFolder unitOf(JSONObject json) {
        return new CodeFolder(strings(json, "sources"), json.getString("classes"),
                json.optString("encoding"), json.optBoolean("test"));
    }

    private static List<String> strings(JSONObject json, String key) {
        List<String> strings = new ArrayList<>();
        json.getJSONArray(key).forEach(value -> strings.add((String) value));
        return strings;
    }
}
