package invar.agent;

import invar.agent.record.MethodTable;
import invar.agent.record.Recorder;
import invar.agent.values.FieldAccess;
import invar.agent.weave.FileWatcher;
import invar.agent.weave.FixedOrder;
import invar.agent.weave.Transformer;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.HashSet;

/** Starts the probe. Its argument is a folder that says what to trace, and receives the trace. */
public final class Agent {
    private Agent() {}

    public static void premain(String argument, Instrumentation instrumentation)
            throws IOException, ReflectiveOperationException {
        Path folder = Paths.get(argument);
        MethodTable table = new MethodTable();
        for (String file : Files.readAllLines(folder.resolve("tables"))) {
            table.read(Paths.get(file));
        }
        table.focusOn(new HashSet<>(Files.readAllLines(folder.resolve("methods-in-focus"))));
        Recorder.focusOn(new HashSet<>(Files.readAllLines(folder.resolve("tests-in-focus"))));
        FieldAccess.install(instrumentation);
        for (String jar : Files.readAllLines(folder.resolve("replaced-jars"))) {
            Manifests.definePackagesOf(jar);
        }
        Recorder.start(table, folder.resolve("trace"));
        FileWatcher.install(instrumentation);
        FixedOrder.install(instrumentation, Files.exists(folder.resolve("reversed")));
        instrumentation.addTransformer(
                new Transformer(table, Files.exists(folder.resolve("branches"))));
    }
}
