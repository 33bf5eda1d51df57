package invar.tools;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** A source file as the JDK's own parser reads it. */
public final class ParsedFile {
    public final Path path;
    public final CompilationUnitTree tree;
    private final Trees trees;
    private final SourcePositions positions;

    private ParsedFile(CompilationUnitTree tree, Trees trees) {
        this.path = Paths.get(tree.getSourceFile().toUri());
        this.tree = tree;
        this.trees = trees;
        this.positions = trees.getSourcePositions();
    }

    public static List<ParsedFile> parse(CodeFolder folder, List<Path> files) throws IOException {
        List<JavaFileObject> inputs = new ArrayList<>();
        for (Path file : files) {
            inputs.add(input(file, folder.read(file)));
        }
        List<ParsedFile> parsed = new ArrayList<>();
        if (inputs.isEmpty()) {
            return parsed;
        }
        JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(
                null, null, ignored -> {}, Arrays.asList("-proc:none"), null, inputs);
        Trees trees = Trees.instance(task);
        for (CompilationUnitTree tree : task.parse()) {
            parsed.add(new ParsedFile(tree, trees));
        }
        return parsed;
    }

    /** Empty if the declaration has no Javadoc. */
    public String documentationOf(Tree declaration) {
        String text = trees.getDocComment(new TreePath(new TreePath(tree), declaration));
        return text == null ? "" : text.trim();
    }

    public int start(Tree node) {
        return (int) positions.getStartPosition(tree, node);
    }

    public int end(Tree node) {
        return (int) positions.getEndPosition(tree, node);
    }

    public boolean covers(Tree node, long position) {
        return node != null && start(node) <= position && position < end(node);
    }

    public int lineAt(int position) {
        return (int) tree.getLineMap().getLineNumber(Math.max(0, position));
    }

    public int firstLine(Tree node) {
        return lineAt(start(node));
    }

    public int lastLine(Tree node) {
        return lineAt(Math.max(start(node), end(node) - 1));
    }

    private static JavaFileObject input(Path file, String text) {
        return new SimpleJavaFileObject(file.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }
        };
    }
}
