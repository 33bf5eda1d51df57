package invar.tools;

import invar.tools.adapt.TestAdapter;
import invar.tools.bytecode.BytecodeWriter;
import invar.tools.bytecode.ClassChoice;
import invar.tools.outline.ClassFiles;
import invar.tools.outline.Outliner;
import invar.tools.structure.Program;
import invar.tools.structure.StructureWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import org.json.JSONArray;
import org.json.JSONObject;

/**
 * Carries out the request in a JSON file: first "adapt", if present, which compiles tests against
 * other source; then the "outline" of each folder of classes, written to "output". A folder with
 * "options" is compiled first. A request may ask for the "structure" of such folders instead,
 * or for the "bytecode" in folders of classes.
 */
public final class Main {
    private static final int DOES_NOT_COMPILE = 2;
    private static final int TOO_NEW = 3;

    private Main() {}

    public static void main(String[] arguments) throws IOException {
        JSONObject request = new JSONObject(
                new String(Files.readAllBytes(Paths.get(arguments[0])), StandardCharsets.UTF_8));
        try {
            JSONObject result = answer(request);
            Files.write(Paths.get(request.getString("output")),
                    result.toString().getBytes(StandardCharsets.UTF_8));
        } catch (ClassFiles.TooNew versions) {
            System.err.println(versions.getMessage());
            System.exit(TOO_NEW);
        }
    }

    private static JSONObject answer(JSONObject request) throws IOException {
        if (request.has("bytecode")) {
            return bytecodeOf(request);
        }
        return request.has("structure") ? structureOf(request) : outlineOf(request);
    }

    private static JSONObject bytecodeOf(JSONObject request) throws IOException {
        ClassChoice choice = new ClassChoice();
        for (String folder : strings(request, "bytecode")) {
            ClassFiles.read(Paths.get(folder)).forEach(choice::offer);
        }
        BytecodeWriter writer = new BytecodeWriter();
        choice.choose(strings(request, "units"), request.optBoolean("ancestors"))
                .forEach(writer::add);
        return writer.toJson();
    }

    private static JSONObject structureOf(JSONObject request) throws IOException {
        Program program = new Program();
        for (Object each : request.getJSONArray("structure")) {
            JSONObject folder = (JSONObject) each;
            program.add(Paths.get(folder.getString("classes")),
                    Paths.get(folder.getString("table")), folder.getBoolean("test"));
        }
        return new StructureWriter(program).toJson();
    }

    private static JSONObject outlineOf(JSONObject request) throws IOException {
        JSONObject adapt = request.optJSONObject("adapt");
        if (adapt != null) {
            new TestAdapter(unitOf(adapt), strings(adapt, "options"))
                    .compile(strings(adapt, "originals"), strings(adapt, "wanted"));
        }
        Outliner outliner = new Outliner(Paths.get(request.getString("root")));
        JSONArray folders = request.getJSONArray("outline");
        for (int i = 0; i < folders.length(); i++) {
            JSONObject folder = folders.getJSONObject(i);
            if (folder.has("options")
                    && !FolderCompiler.compile(unitOf(folder), strings(folder, "options"))) {
                System.exit(DOES_NOT_COMPILE);
            }
            outliner.add(unitOf(folder), Paths.get(folder.getString("table")));
        }
        return outliner.toJson();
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
