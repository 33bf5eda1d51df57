package invar.tools.adapt;

import invar.tools.CodeFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Compiles one commit's tests against the other commit's source. What does not compile is cut out
 * of a copy, round after round, so that every test method that can run does.
 */
public final class TestAdapter {
    private static final int MOST_ROUNDS = 50;

    private final CodeFolder folder;
    private final Path copy;
    private final List<String> options;
    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();

    /** The folder's only source root receives the copy. */
    public TestAdapter(CodeFolder folder, List<String> compilerOptions) {
        this.folder = folder;
        copy = folder.sources.get(0);
        options = new ArrayList<>(compilerOptions);
        options.addAll(Arrays.asList("-g", "-nowarn", "-Xmaxerrs", "100000", "-implicit:class"));
        options.addAll(Arrays.asList("-Xprefer:source", "-sourcepath", copy.toString()));
        options.addAll(Arrays.asList("-d", folder.classes.toString()));
    }

    /** Compiles the wanted top-level classes, and whatever test code they refer to. */
    public void compile(List<String> originalRoots, List<String> wantedClasses) throws IOException {
        for (String root : originalRoots) {
            copySources(Paths.get(root));
        }
        Files.createDirectories(folder.classes);
        List<Path> files = filesOf(wantedClasses);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            Map<Path, List<Long>> errors =
                    files.isEmpty() ? Collections.emptyMap() : compileOnce(files);
            if (errors.isEmpty()) {
                return;
            }
            for (Map.Entry<Path, List<Long>> file : errors.entrySet()) {
                new Pruner(folder, file.getKey()).prune(file.getValue());
            }
        }
        throw new IOException("the tests still do not compile after " + MOST_ROUNDS + " rounds");
    }

    private void copySources(Path root) throws IOException {
        for (Path file : CodeFolder.list(root, ".java")) {
            Path target = copy.resolve(root.relativize(file));
            Files.createDirectories(target.getParent());
            Files.write(target, folder.read(file).getBytes(folder.encoding));
        }
    }

    /** A class may stand in a file of another name or folder; then everything is compiled. */
    private List<Path> filesOf(List<String> classes) throws IOException {
        List<Path> files = new ArrayList<>();
        for (String name : classes) {
            Path file = copy.resolve(name.replace('.', '/') + ".java");
            if (!Files.exists(file)) {
                return CodeFolder.list(copy, ".java");
            }
            files.add(file);
        }
        return files;
    }

    private Map<Path, List<Long>> compileOnce(List<Path> files) throws IOException {
        for (Path stale : CodeFolder.list(folder.classes, ".class")) {
            Files.delete(stale);
        }
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        try (StandardJavaFileManager manager =
                        compiler.getStandardFileManager(diagnostics, null, folder.encoding)) {
            Iterable<? extends JavaFileObject> inputs = manager.getJavaFileObjects(
                    files.stream().map(Path::toString).toArray(String[] ::new));
            compiler.getTask(null, manager, diagnostics, options, null, inputs).call();
        }
        return errorsByFile(diagnostics);
    }

    private Map<Path, List<Long>> errorsByFile(DiagnosticCollector<JavaFileObject> diagnostics)
            throws IOException {
        Map<Path, List<Long>> errors = new TreeMap<>();
        for (Diagnostic<? extends JavaFileObject> error : diagnostics.getDiagnostics()) {
            if (error.getKind() != Diagnostic.Kind.ERROR) {
                continue;
            }
            Path file = error.getSource() == null ? null : Paths.get(error.getSource().toUri());
            if (file == null || !file.startsWith(copy)) {
                throw new IOException(error.toString());
            }
            errors.computeIfAbsent(file, key -> new ArrayList<>()).add(error.getPosition());
        }
        return errors;
    }
}
