package invar.tools.outline;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import invar.tools.ParsedFile;
import java.util.ArrayList;
import java.util.List;
import org.json.JSONArray;
import org.json.JSONObject;

/** A method, constructor, class initialiser or lambda as it stands in the source. */
final class SourceMember {
    static final String LAMBDA = "<lambda>";

    final String name;
    /** For a lambda, the member that holds it and its number in there. */
    String place = "";
    /** The simple names of the declared parameter types. */
    final List<String> parameterTypes = new ArrayList<>();
    /** Everything that counts as this member's code. */
    final List<Tree> code = new ArrayList<>();
    final JSONArray exits = new JSONArray();
    /** The part of the code that survives a rename. Null if there is none. */
    Body body;
    JSONArray temporaries = new JSONArray();
    String documentation = "";
    /** The simple names in its throws clause, and those that its annotations imply. */
    final List<String> declaredExceptions = new ArrayList<>();
    boolean isMarkedAsOverride;

    int firstLine;
    int line;
    int lastLine;
    boolean isClaimed;

    SourceMember(String name, ParsedFile file, Tree extent) {
        this.name = name;
        firstLine = file.firstLine(extent);
        line = firstLine;
        lastLine = file.lastLine(extent);
    }

    boolean covers(int sourceLine) {
        return firstLine <= sourceLine && sourceLine <= lastLine;
    }

    void setBody(ParsedFile file, List<? extends VariableTree> parameters, Tree tree) {
        body = new Body(name, parameters, tree);
        new ExitFinder(file).scan(tree, null);
    }

    /** A call such as emptyList() is only another way to write a constant. */
    private static boolean hasOperands(Tree result) {
        return result instanceof MethodInvocationTree
                && !result.toString().matches("[\\w.]+\\(\\)");
    }

    private final class ExitFinder extends TreeScanner<Void, Void> {
        private final ParsedFile file;
        private int catchingBlocks;
        private int handlers;

        ExitFinder(ParsedFile file) {
            this.file = file;
        }

        @Override
        public Void scan(Tree tree, Void unused) {
            if (tree instanceof ReturnTree || tree instanceof ThrowTree) {
                JSONObject exit = new JSONObject();
                exit.put("line", file.firstLine(tree));
                exit.put("last_line", file.lastLine(tree));
                exit.put("throws", tree instanceof ThrowTree);
                exit.put("may_be_caught", tree instanceof ThrowTree && catchingBlocks > 0);
                exit.put("rethrows", tree instanceof ThrowTree && handlers > 0);
                Tree result =
                        tree instanceof ReturnTree ? ((ReturnTree) tree).getExpression() : null;
                exit.put("literal", result instanceof LiteralTree);
                exit.put("computes", result instanceof BinaryTree || hasOperands(result));
                exits.put(exit);
            }
            boolean hasOwnExits = tree instanceof ClassTree || tree instanceof LambdaExpressionTree;
            return hasOwnExits ? null : super.scan(tree, unused);
        }

        @Override
        public Void visitTry(TryTree tree, Void unused) {
            int catching = tree.getCatches().isEmpty() ? 0 : 1;
            catchingBlocks += catching;
            scan(tree.getBlock(), unused);
            catchingBlocks -= catching;
            handlers++;
            scan(tree.getCatches(), unused);
            handlers--;
            return scan(tree.getFinallyBlock(), unused);
        }
    }
}
