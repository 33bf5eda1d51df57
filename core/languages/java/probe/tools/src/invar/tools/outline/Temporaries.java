package invar.tools.outline;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import invar.tools.ParsedFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.json.JSONArray;
import org.json.JSONObject;

/** Finds the local variables that core/languages/outline.h calls temporaries. */
final class Temporaries extends TreeScanner<Void, Void> {
    private final Set<String> parameters = new HashSet<>();
    private final Set<String> locals = new HashSet<>();
    private final Set<String> assigned = new HashSet<>();
    private final List<VariableTree> candidates = new ArrayList<>();
    /** Of loops, lambdas and classes. */
    private int depth;

    static JSONArray of(MethodTree method, ParsedFile file) {
        Temporaries finder = new Temporaries();
        method.getParameters().forEach(each -> finder.parameters.add(each.getName().toString()));
        finder.scan(method.getBody(), null);
        JSONArray found = new JSONArray();
        for (VariableTree local : finder.candidates) {
            Set<String> fields = new TreeSet<>();
            if (!finder.assigned.contains(local.getName().toString())
                    && finder.isSteady(local.getInitializer(), fields) && !fields.isEmpty()) {
                JSONObject json = new JSONObject().put("name", local.getName().toString());
                json.put("line", file.firstLine(local)).put("fields", fields);
                found.put(json.put("initializer", local.getInitializer().toString()));
            }
        }
        return found;
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (tree == null) {
            return null;
        }
        note(tree);
        int nesting = tree.getKind().name().matches(".*_LOOP|LAMBDA_EXPRESSION|CLASS") ? 1 : 0;
        depth += nesting;
        super.scan(tree, unused);
        depth -= nesting;
        return null;
    }

    private void note(Tree tree) {
        if (tree instanceof VariableTree) {
            VariableTree local = (VariableTree) tree;
            locals.add(local.getName().toString());
            if (depth == 0 && local.getInitializer() instanceof BinaryTree) {
                candidates.add(local);
            }
        } else if (tree instanceof AssignmentTree) {
            assigned.add(nameOf(((AssignmentTree) tree).getVariable()));
        } else if (tree instanceof CompoundAssignmentTree) {
            assigned.add(nameOf(((CompoundAssignmentTree) tree).getVariable()));
        } else if (tree.getKind().name().endsWith("CREMENT")) {
            assigned.add(nameOf(((UnaryTree) tree).getExpression()));
        }
    }

    private static String nameOf(Tree variable) {
        return variable.toString().replaceFirst("^this\\.", "");
    }

    private boolean isSteady(Tree tree, Set<String> fields) {
        if (tree instanceof BinaryTree) {
            return isSteady(((BinaryTree) tree).getLeftOperand(), fields)
                    && isSteady(((BinaryTree) tree).getRightOperand(), fields);
        }
        if (tree instanceof ParenthesizedTree) {
            return isSteady(((ParenthesizedTree) tree).getExpression(), fields);
        }
        if (tree instanceof UnaryTree) {
            return isSteady(((UnaryTree) tree).getExpression(), fields);
        }
        if (!(tree instanceof IdentifierTree || tree instanceof MemberSelectTree)) {
            return tree instanceof LiteralTree;
        }
        String name = nameOf(tree).replaceFirst("\\.length$", "");
        boolean isBare = name.equals(tree.toString().replaceFirst("\\.length$", ""));
        boolean isConstant = name.matches("([\\w.]+\\.)?[A-Z][A-Z0-9_]*");
        if (!isConstant && !(isBare && parameters.contains(name))) {
            fields.add(name);
        }
        return !assigned.contains(name) && !(isBare && locals.contains(name));
    }
}
