package invar.tools.outline;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeParameterTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.List;
import java.util.function.UnaryOperator;

/** A hash of syntax trees, blind to comments and layout. Nested classes have their own. */
public final class Fingerprint extends TreeScanner<Void, Void> {
    private static final long FNV_OFFSET = 0xCBF29CE484222325L;
    private static final long FNV_PRIME = 0x100000001B3L;

    private long hash = FNV_OFFSET;
    /** What is hashed in place of a name. */
    private UnaryOperator<String> naming = UnaryOperator.identity();

    static String of(List<? extends Tree> trees) {
        Fingerprint fingerprint = new Fingerprint();
        fingerprint.scan(trees, null);
        return fingerprint.toHex();
    }

    static String of(Tree tree, UnaryOperator<String> naming) {
        Fingerprint fingerprint = new Fingerprint();
        fingerprint.naming = naming;
        fingerprint.scan(tree, null);
        return fingerprint.toHex();
    }

    /** These annotations are gone from the class file, and so count as little as a comment. */
    static boolean isRemark(Tree tree) {
        if (!(tree instanceof AnnotationTree)) {
            return false;
        }
        String name = ((AnnotationTree) tree).getAnnotationType().toString();
        return name.matches("(java\\.lang\\.)?(Override|SuppressWarnings)");
    }

    public String toHex() {
        return Long.toHexString(hash);
    }

    public void add(Object part) {
        String text = String.valueOf(part);
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * FNV_PRIME;
        }
        hash = (hash ^ ~text.length()) * FNV_PRIME;
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (isRemark(tree)) {
            return null;
        }
        add(tree == null ? "" : tree.getKind());
        add(detailOf(tree));
        if (!(tree instanceof ClassTree)) {
            super.scan(tree, unused);
        }
        add(")");
        return null;
    }

    @Override
    public Void scan(Iterable<? extends Tree> trees, Void unused) {
        super.scan(trees, unused);
        add("]");
        return null;
    }

    /** What a node holds besides its kind and its children. */
    private Object detailOf(Tree tree) {
        if (tree instanceof IdentifierTree) {
            return naming.apply(((IdentifierTree) tree).getName().toString());
        } else if (tree instanceof MemberSelectTree) {
            return ((MemberSelectTree) tree).getIdentifier();
        } else if (tree instanceof LiteralTree) {
            return ((LiteralTree) tree).getValue();
        } else if (tree instanceof VariableTree) {
            return naming.apply(((VariableTree) tree).getName().toString());
        } else if (tree instanceof ModifiersTree) {
            return ((ModifiersTree) tree).getFlags();
        } else if (tree instanceof PrimitiveTypeTree) {
            return ((PrimitiveTypeTree) tree).getPrimitiveTypeKind();
        } else if (tree instanceof MemberReferenceTree) {
            return ((MemberReferenceTree) tree).getName();
        } else if (tree instanceof TypeParameterTree) {
            return ((TypeParameterTree) tree).getName();
        } else if (tree instanceof LabeledStatementTree) {
            return ((LabeledStatementTree) tree).getLabel();
        } else if (tree instanceof BreakTree) {
            return ((BreakTree) tree).getLabel();
        } else if (tree instanceof ContinueTree) {
            return ((ContinueTree) tree).getLabel();
        }
        return "";
    }
}
