package invar.tools;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A folder of class files, and the source folders that it is compiled from. */
public final class CodeFolder {
    public final List<Path> sources;
    public final Path classes;
    public final Charset encoding;
    public final boolean isTest;

    CodeFolder(List<String> sources, String classes, String encoding, boolean isTest) {
        this.sources = sources.stream().map(Paths::get).collect(Collectors.toList());
        this.classes = Paths.get(classes);
        this.encoding = encoding.isEmpty() ? StandardCharsets.UTF_8 : Charset.forName(encoding);
        this.isTest = isTest;
    }

    /** Bytes that the encoding rejects, as in the comments of old projects, are replaced. */
    public String read(Path file) throws IOException {
        return new String(Files.readAllBytes(file), encoding);
    }

    /** The files below a folder, in a fixed order. A missing folder has none. */
    public static List<Path> list(Path folder, String ending) throws IOException {
        if (!Files.isDirectory(folder)) {
            return Collections.emptyList();
        }
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .filter(file -> !file.endsWith("module-info" + ending))
                    .filter(Files::isRegularFile)
                    .sorted()
                    .collect(Collectors.toList());
        }
    }
}
