package invar.tools.outline;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Digests of a method's body that survive a rename of the method and of its variables. */
final class Body extends TreeScanner<Void, Void> {
    /** Statements that hold no others, and the conditions of those that do. */
    private static final Set<Tree.Kind> STEPS = EnumSet.of(Tree.Kind.EXPRESSION_STATEMENT,
            Tree.Kind.VARIABLE, Tree.Kind.RETURN, Tree.Kind.THROW, Tree.Kind.PARENTHESIZED);
    private static final int STEP_DIGITS = 8;

    private final Tree tree;
    private final List<String> ownNames = new ArrayList<>();
    private final List<Tree> steps = new ArrayList<>();

    Body(String method, List<? extends VariableTree> parameters, Tree tree) {
        this.tree = tree;
        ownNames.add(method);
        parameters.forEach(parameter -> ownNames.add(parameter.getName().toString()));
        scan(tree, null);
    }

    String digest() {
        return Fingerprint.of(
                tree, name -> ownNames.contains(name) ? "#" + ownNames.indexOf(name) : name);
    }

    List<String> stepDigests() {
        List<String> digests = new ArrayList<>();
        for (Tree step : steps) {
            String digest = Fingerprint.of(step, name -> ownNames.contains(name) ? "#" : name);
            digests.add(digest.substring(0, Math.min(digest.length(), STEP_DIGITS)));
        }
        return digests;
    }

    @Override
    public Void scan(Tree part, Void unused) {
        if (part instanceof VariableTree) {
            ownNames.add(((VariableTree) part).getName().toString());
        }
        if (part != null && STEPS.contains(part.getKind())) {
            steps.add(part);
        }
        return part instanceof ClassTree ? null : super.scan(part, unused);
    }
}
