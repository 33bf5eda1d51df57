package invar.tools.adapt;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import invar.tools.CodeFolder;
import invar.tools.ParsedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;

/**
 * Cuts the smallest part that holds a compile error out of a file: an import, a body, a member or a
 * class. A body gives way to a call that marks the running test incompatible. Lines do not move.
 */
final class Pruner {
    private static final String STUB = "throw invar.agent.record.Recorder.incompatible();";

    private final CodeFolder folder;
    private final ParsedFile file;
    private final String text;
    private final TreeMap<Integer, Cut> cuts = new TreeMap<>();

    private static final class Cut {
        final int end;
        final String replacement;

        Cut(int end, String replacement) {
            this.end = end;
            this.replacement = replacement;
        }
    }

    Pruner(CodeFolder folder, Path path) throws IOException {
        this.folder = folder;
        file = ParsedFile.parse(folder, Arrays.asList(path)).get(0);
        text = folder.read(path);
    }

    void prune(List<Long> errorPositions) throws IOException {
        errorPositions.forEach(this::cutAt);
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (int start : cuts.keySet()) {
            Cut cut = cuts.get(start);
            if (start >= copied) {
                result.append(text, copied, start).append(cut.replacement);
                result.append(text.substring(start, cut.end).replaceAll("[^\r\n]", ""));
                copied = cut.end;
            }
        }
        result.append(text.substring(copied));
        Files.write(file.path, result.toString().getBytes(folder.encoding));
    }

    private void cutAt(long position) {
        List<Tree> parts = new ArrayList<>(file.tree.getImports());
        parts.addAll(file.tree.getTypeDecls());
        if (!cutWithin(parts, position)) {
            cut(0, text.length(), "");
        }
    }

    private boolean cutWithin(List<? extends Tree> parts, long position) {
        for (Tree part : parts) {
            if (file.covers(part, position)) {
                cutPart(part, position);
                return true;
            }
        }
        return false;
    }

    private void cutPart(Tree part, long position) {
        if (part instanceof ClassTree && cutWithin(((ClassTree) part).getMembers(), position)) {
            return;
        }
        if (part instanceof MethodTree && cutInMethod((MethodTree) part, position)) {
            return;
        }
        if (part instanceof BlockTree && !isStub(part)) {
            String prefix = ((BlockTree) part).isStatic() ? "static " : "";
            replace(part, prefix + "{ if (true) " + STUB + " }");
            return;
        }
        replace(part, "");
    }

    private boolean cutInMethod(MethodTree method, long position) {
        for (AnnotationTree annotation : method.getModifiers().getAnnotations()) {
            boolean isOverride = annotation.getAnnotationType().toString().equals("Override");
            if (isOverride && file.covers(annotation, position)) {
                replace(annotation, "");
                return true;
            }
        }
        if (file.covers(method.getBody(), position) && !isStub(method.getBody())) {
            replace(method.getBody(), "{ " + delegationOf(method, position) + STUB + " }");
            return true;
        }
        return false;
    }

    /** A constructor keeps its call of super() or this(), unless the error is in there. */
    private String delegationOf(MethodTree method, long position) {
        List<? extends Tree> statements = method.getBody().getStatements();
        if (statements.isEmpty() || file.covers(statements.get(0), position)) {
            return "";
        }
        String first = statements.get(0).toString();
        boolean delegates = first.startsWith("super(") || first.startsWith("this(");
        return delegates ? first.replaceAll("\\R", " ") : "";
    }

    private boolean isStub(Tree body) {
        return text.substring(file.start(body), file.end(body)).contains(STUB);
    }

    private void replace(Tree part, String replacement) {
        cut(file.start(part), file.end(part), replacement);
    }

    private void cut(int start, int end, String replacement) {
        Cut wanted = new Cut(end, replacement);
        cuts.merge(start, wanted, (first, second) -> first.end >= second.end ? first : second);
    }
}
