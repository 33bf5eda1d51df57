package invar.tools.outline;

import invar.tools.CodeFolder;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Writes the table that tells the agent what to trace, as lines of tab-separated words:
 * "folder, main or test, path", then "class, internal name, stable name", each followed by its
 * "method, name and descriptor, key".
 */
final class TableWriter {
    private final StringBuilder text = new StringBuilder();

    TableWriter(CodeFolder folder) {
        line("folder", folder.isTest ? "test" : "main", folder.classes.toString());
    }

    void addClass(String internalName, String stableName) {
        line("class", internalName, stableName);
    }

    void addMethod(String signature, String key) {
        line("method", signature, key);
    }

    void write(Path file) throws IOException {
        Files.write(file, text.toString().getBytes(StandardCharsets.UTF_8));
    }

    private void line(String... words) {
        text.append(String.join("\t", words)).append('\n');
    }
}
