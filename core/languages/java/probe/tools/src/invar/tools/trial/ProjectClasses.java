package invar.tools.trial;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The class files in the folders of the class path. Each is woven once, for all loaders. */
final class ProjectClasses {
    final URL[] classPath;
    private final Map<String, Path> files = new LinkedHashMap<>();
    private final Map<String, byte[]> woven = new ConcurrentHashMap<>();
    private final Weaver weaver;

    /** Without a weaver, the classes stay as they are. */
    ProjectClasses(List<String> entries, Weaver weaver) throws IOException {
        this.weaver = weaver;
        classPath = new URL[entries.size()];
        for (int i = 0; i < classPath.length; i++) {
            Path entry = Paths.get(entries.get(i));
            classPath[i] = entry.toUri().toURL();
            if (Files.isDirectory(entry)) {
                addFolder(entry);
            }
        }
    }

    Set<String> names() {
        return files.keySet();
    }

    byte[] plain(String name) {
        try {
            return Files.readAllBytes(files.get(name));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    byte[] toDefine(String name) {
        return weaver == null ? plain(name)
                              : woven.computeIfAbsent(name, key -> weaver.weave(key, plain(key)));
    }

    private void addFolder(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            all.sorted().forEach(file -> add(folder.relativize(file).toString(), file));
        }
    }

    private void add(String path, Path file) {
        // A hyphen is in META-INF, module-info and package-info, and in no class's name.
        if (path.endsWith(".class") && !path.contains("-")) {
            files.putIfAbsent(path.substring(0, path.lastIndexOf('.')).replace('/', '.'), file);
        }
    }
}
