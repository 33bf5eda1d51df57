package invar.tools.outline;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import invar.tools.CodeFolder;
import invar.tools.ParsedFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Finds the source of compiled classes and methods, by name where there is one, else by line. */
final class SourceIndex {
    private final Map<String, SourceClass> byName = new HashMap<>();
    private final Map<String, List<SourceClass>> byFile = new HashMap<>();

    SourceIndex(CodeFolder folder) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path root : folder.sources) {
            files.addAll(CodeFolder.list(root, ".java"));
        }
        for (ParsedFile file : ParsedFile.parse(folder, files)) {
            Tree packageName = file.tree.getPackageName();
            String prefix = packageName == null ? "" : packageName + ".";
            for (Tree type : file.tree.getTypeDecls()) {
                if (type instanceof ClassTree) {
                    String name = prefix + ((ClassTree) type).getSimpleName();
                    add(new SourceClass(file, (ClassTree) type, type, name, folder.isTest),
                            prefix + file.path.getFileName());
                }
            }
        }
    }

    /** Returns null for a class that has no source here. */
    SourceClass claim(ClassNode type) {
        if ((type.access & Opcodes.ACC_SYNTHETIC) != 0) {
            return null;
        }
        String name = type.name.replace('/', '.');
        SourceClass found = byName.get(name);
        if (found == null) {
            found = findByLines(type, name);
        }
        if (found != null) {
            found.isClaimed = true;
        }
        return found;
    }

    /** Returns null for a method that the compiler or an annotation processor wrote. */
    static SourceMember claim(SourceClass owner, CompiledMethod method) {
        String name = method.isLambda() ? SourceMember.LAMBDA : method.node.name;
        Stream<SourceMember> candidates = owner.members.stream().filter(
                member -> !member.isClaimed && member.name.equals(name) && fits(member, method));
        Comparator<SourceMember> bestFirst = Comparator.comparing(
                member -> method.likeness(member.parameterTypes), Comparator.reverseOrder());
        bestFirst = bestFirst.thenComparing(member -> member.lastLine - member.firstLine);
        SourceMember found = candidates.min(bestFirst).orElse(null);
        if (found != null) {
            found.isClaimed = true;
        }
        return found;
    }

    private static boolean fits(SourceMember member, CompiledMethod method) {
        if (member.body == null) {
            return true;
        }
        if (method.isLambda()) {
            return method.lines.stream().allMatch(member::covers);
        }
        return member.covers(method.lines.get(0));
    }

    private void add(SourceClass type, String file) {
        byName.putIfAbsent(type.stableName, type);
        byFile.computeIfAbsent(file, key -> new ArrayList<>()).add(type);
        type.nested.forEach(inner -> add(inner, file));
    }

    private SourceClass findByLines(ClassNode type, String name) {
        String file = name.substring(0, name.lastIndexOf('.') + 1) + type.sourceFile;
        String simpleName = name.substring(name.lastIndexOf('$') + 1).replaceFirst("^\\d+", "");
        List<Integer> lines = new ArrayList<>();
        type.methods.forEach(method -> lines.addAll(new CompiledMethod(method).lines));
        return byFile.getOrDefault(file, Collections.emptyList())
                .stream()
                .filter(found -> !found.isClaimed && found.simpleName.equals(simpleName))
                .filter(found -> coversAll(found, lines))
                .min(Comparator.comparing(found -> found.lastLine - found.firstLine))
                .orElse(null);
    }

    private static boolean coversAll(SourceClass type, List<Integer> lines) {
        return lines.stream().allMatch(line -> type.firstLine <= line && line <= type.lastLine);
    }
}
