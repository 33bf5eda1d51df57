package invar.tools;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.tools.ToolProvider;

/** Compiles the sources of a project that has no build tool. */
final class FolderCompiler {
    private FolderCompiler() {}

    /** Returns whether they compile. The errors go to the standard error stream. */
    static boolean compile(CodeFolder folder, List<String> options) throws IOException {
        List<String> files = new ArrayList<>();
        for (Path root : folder.sources) {
            for (Path file : CodeFolder.list(root, ".java")) {
                files.add(file.toString());
            }
        }
        List<String> arguments = new ArrayList<>(Arrays.asList("-g", "-nowarn", "-implicit:none"));
        arguments.addAll(Arrays.asList("-d", folder.classes.toString()));
        arguments.addAll(Arrays.asList("-encoding", folder.encoding.name()));
        arguments.addAll(options);
        arguments.addAll(files);
        String[] words = arguments.toArray(new String[0]);
        return files.isEmpty()
                || ToolProvider.getSystemJavaCompiler().run(null, null, null, words) == 0;
    }
}
