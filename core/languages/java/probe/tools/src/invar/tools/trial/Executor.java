package invar.tools.trial;

import invar.agent.record.Recorder;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;
import org.json.JSONArray;
import org.json.JSONObject;

/**
 * Makes generated calls, as core/generate/executor.h asks for them. Its arguments are a file with
 * the class path, and "watched" or "recorded".
 */
public final class Executor {
    private final OutputStream answers = new FileOutputStream(FileDescriptor.out);
    private final List<String> classPath;
    private final boolean isRecorded;
    private Subject subject;
    private ProjectClasses classes;
    private ProjectLoader loader;

    private Executor(List<String> classPath, boolean isRecorded) {
        this.classPath = classPath;
        this.isRecorded = isRecorded;
    }

    public static void main(String[] arguments) throws IOException {
        BufferedReader requests =
                new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        System.setIn(new ByteArrayInputStream(new byte[0]));
        Executor executor = new Executor(
                Files.readAllLines(Paths.get(arguments[0])), arguments[1].equals("recorded"));
        Watch.interruptSlowTrials(Thread.currentThread());
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            executor.serve(new JSONObject(line));
        }
        // Threads that the calls left behind must not keep the process alive.
        Runtime.getRuntime().halt(0);
    }

    private void serve(JSONObject request) throws IOException {
        if (request.has("open")) {
            answer(open(request.getJSONObject("open"), request.getBoolean("describe")));
        } else if (request.has("write")) {
            answer(write(request.getJSONArray("write"), request.getString("name")));
        } else {
            for (Object trial : request.getJSONArray("run")) {
                answer(run((JSONObject) trial, request.getBoolean("apart")));
            }
        }
    }

    private JSONObject open(JSONObject json, boolean describes) throws IOException {
        subject = new Subject(json);
        classes = new ProjectClasses(classPath, isRecorded ? null : new Weaver(subject));
        loader = new ProjectLoader(classes);
        return describes ? new SurfaceFinder(subject, loader).describe() : new JSONObject();
    }

    private JSONObject run(JSONObject json, boolean isApart) {
        if (isRecorded) {
            Recorder.beginTest(json.getString("name"));
        }
        Trial trial = new Trial(json, subject, isApart ? new ProjectLoader(classes) : loader);
        trial.run(isApart || isRecorded);
        if (isRecorded) {
            Recorder.endTest();
        }
        return trial.toJson(isApart || isRecorded);
    }

    private JSONObject write(JSONArray examples, String name) throws IOException {
        Reproducer reproducer = new Reproducer(subject, name, loader);
        for (Object each : examples) {
            JSONObject example = (JSONObject) each;
            Trial trial = new Trial(example, subject, new ProjectLoader(classes));
            trial.run(true);
            reproducer.add(trial, example);
        }
        return reproducer.toJson();
    }

    private void answer(JSONObject json) throws IOException {
        answers.write(("\u001E" + json + "\n").getBytes(StandardCharsets.UTF_8));
    }
}
