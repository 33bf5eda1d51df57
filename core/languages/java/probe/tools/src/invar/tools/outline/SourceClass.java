package invar.tools.outline;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import invar.tools.ParsedFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** A class as it stands in the source, with its members and the classes inside it. */
final class SourceClass {
    private static final List<String> NOT_NULL = Arrays.asList("NonNull", "Nonnull", "NotNull");

    final ParsedFile file;
    final String simpleName;
    /** The binary name, except that a local or anonymous class is named after its member. */
    final String stableName;
    final int firstLine;
    final int lastLine;
    final List<SourceMember> members = new ArrayList<>();
    /** The methods without a body. */
    final List<SourceMember> abstractMembers = new ArrayList<>();
    final List<SourceClass> nested = new ArrayList<>();
    boolean isClaimed;

    private final ClassTree tree;
    private final boolean isTest;
    private final List<Tree> instanceInitializers = new ArrayList<>();
    private final List<Tree> staticInitializers = new ArrayList<>();
    private final Map<String, Integer> ordinals = new HashMap<>();

    SourceClass(ParsedFile file, ClassTree tree, Tree extent, String stableName, boolean isTest) {
        this.file = file;
        this.tree = tree;
        this.stableName = stableName;
        this.isTest = isTest;
        simpleName = tree.getSimpleName().toString();
        firstLine = file.firstLine(extent);
        lastLine = file.lastLine(extent);
        tree.getMembers().forEach(this::read);
        addConstructors();
        if (!staticInitializers.isEmpty()) {
            members.add(initializer("<clinit>", staticInitializers));
        }
    }

    String documentation() {
        return file.documentationOf(tree);
    }

    List<String> annotations() {
        return annotationsIn(tree.getModifiers());
    }

    private void read(Tree member) {
        if (member instanceof ClassTree) {
            ClassTree inner = (ClassTree) member;
            addNested(inner, inner, inner.getSimpleName().toString());
        } else if (member instanceof MethodTree && ((MethodTree) member).getBody() != null) {
            readMethod((MethodTree) member);
        } else if (member instanceof MethodTree) {
            abstractMembers.add(declarationOf((MethodTree) member));
        } else if (member instanceof VariableTree) {
            readField((VariableTree) member);
        } else if (member instanceof BlockTree) {
            boolean isStatic = ((BlockTree) member).isStatic();
            (isStatic ? staticInitializers : instanceInitializers).add(member);
            new InnerCodeFinder(isStatic ? "static" : "new").scan(member, null);
        }
    }

    private void readMethod(MethodTree method) {
        SourceMember member = declarationOf(method);
        member.line = declarationLine(method);
        member.code.add(method);
        member.setBody(file, method.getParameters(), method.getBody());
        if (!isTest) {
            member.temporaries = Temporaries.of(method, file);
        }
        members.add(member);
        new InnerCodeFinder(member.name.equals("<init>") ? "new" : member.name).scan(method, null);
    }

    private SourceMember declarationOf(MethodTree method) {
        SourceMember member = new SourceMember(method.getName().toString(), file, method);
        member.documentation = isTest ? "" : file.documentationOf(method);
        member.isMarkedAsOverride = annotationsIn(method.getModifiers()).contains("Override");
        method.getThrows().forEach(type -> member.declaredExceptions.add(simpleNameOf(type)));
        for (VariableTree parameter : method.getParameters()) {
            member.parameterTypes.add(simpleNameOf(parameter.getType()));
            if (annotationsIn(parameter.getModifiers()).stream().anyMatch(NOT_NULL::contains)) {
                member.declaredExceptions.add("NullPointerException");
            }
        }
        return member;
    }

    private static String simpleNameOf(Tree type) {
        String name = String.valueOf(type).replaceAll("<.*>", "");
        return name.substring(name.lastIndexOf('.') + 1);
    }

    private static List<String> annotationsIn(ModifiersTree modifiers) {
        List<String> names = new ArrayList<>();
        modifiers.getAnnotations().forEach(
                each -> names.add(simpleNameOf(each.getAnnotationType())));
        return names;
    }

    /** The line of the name, below any annotations. */
    private int declarationLine(MethodTree method) {
        if (method.getReturnType() != null) {
            return file.lastLine(method.getReturnType());
        }
        boolean hasKeywords = !method.getModifiers().getFlags().isEmpty();
        return hasKeywords && file.end(method.getModifiers()) > 0
                ? file.lastLine(method.getModifiers())
                : file.firstLine(method);
    }

    private void readField(VariableTree field) {
        boolean isStatic = field.getModifiers().getFlags().contains(Modifier.STATIC)
                || tree.getKind() == Tree.Kind.INTERFACE;
        boolean isInjected = isTest
                && !field.getModifiers().getAnnotations().stream().allMatch(Fingerprint::isRemark);
        if (field.getInitializer() != null || isInjected) {
            (isStatic ? staticInitializers : instanceInitializers).add(field);
        }
        new InnerCodeFinder(field.getName().toString()).scan(field, null);
    }

    private void addConstructors() {
        List<Tree> shared = new ArrayList<>(instanceInitializers);
        if (isTest) {
            // A test's runner, extensions and base class are part of its fixture.
            shared.addAll(tree.getModifiers().getAnnotations());
            shared.add(tree.getExtendsClause());
        }
        boolean isDeclared = false;
        for (SourceMember member : members) {
            if (member.name.equals("<init>")) {
                member.code.addAll(shared);
                isDeclared = true;
            }
        }
        boolean isPlainClass = tree.getKind() == Tree.Kind.CLASS && !simpleName.isEmpty();
        if (!isDeclared && (isPlainClass || !instanceInitializers.isEmpty())) {
            SourceMember implicit = initializer("<init>", instanceInitializers);
            implicit.code.clear();
            implicit.code.addAll(shared);
            members.add(implicit);
        }
    }

    private SourceMember initializer(String name, List<Tree> parts) {
        SourceMember member = new SourceMember(name, file, tree);
        member.code.addAll(parts);
        member.firstLine = firstLine;
        member.line = parts.isEmpty() ? firstLine : file.firstLine(parts.get(0));
        member.lastLine = parts.isEmpty() ? firstLine : file.lastLine(parts.get(parts.size() - 1));
        return member;
    }

    private void addNested(ClassTree inner, Tree extent, String name) {
        nested.add(new SourceClass(file, inner, extent, stableName + "$" + name, isTest));
    }

    /** Finds the lambdas and the local and anonymous classes within one member. */
    private final class InnerCodeFinder extends TreeScanner<Void, Void> {
        private final String owner;

        InnerCodeFinder(String owner) {
            this.owner = owner;
        }

        @Override
        public Void visitNewClass(NewClassTree creation, Void unused) {
            scan(creation.getEnclosingExpression(), unused);
            scan(creation.getArguments(), unused);
            if (creation.getClassBody() != null) {
                addNested(creation.getClassBody(), creation, numbered(owner + "$"));
            }
            return null;
        }

        @Override
        public Void visitClass(ClassTree local, Void unused) {
            addNested(local, local, numbered(owner + "$") + local.getSimpleName());
            return null;
        }

        @Override
        public Void visitLambdaExpression(LambdaExpressionTree lambda, Void unused) {
            SourceMember member = new SourceMember(SourceMember.LAMBDA, file, lambda);
            member.place = numbered(owner + "$lambda");
            member.code.add(lambda);
            member.setBody(file, lambda.getParameters(), lambda.getBody());
            members.add(member);
            return super.visitLambdaExpression(lambda, unused);
        }

        private String numbered(String prefix) {
            return prefix + ordinals.merge(prefix, 1, Integer::sum);
        }
    }
}
