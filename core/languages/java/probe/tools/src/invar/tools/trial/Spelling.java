package invar.tools.trial;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import javax.lang.model.SourceVersion;

/** Writes the steps of a trial as source code. Generic classes stay raw. */
final class Spelling {
    /** A reproducer has these names for its own variables. */
    private static final List<String> TAKEN =
            Arrays.asList("result", "thrown", "printed", "calls", "caught", "out", "err");

    /** One for each step. */
    final List<String> variables = new ArrayList<>();
    private final List<Class<?>> types = new ArrayList<>();
    private final List<String> expressions = new ArrayList<>();
    private final List<Term> terms;
    private final ProjectLoader loader;
    private final Imports imports;

    Spelling(Trial trial, Imports imports) {
        terms = trial.terms;
        loader = trial.loader;
        this.imports = imports;
        try {
            for (Term term : terms) {
                expressions.add(spell(term));
                types.add(typeOf(term));
                variables.add(freshName(typeOf(term)));
            }
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
    }

    String expression(int step) {
        return expressions.get(step);
    }

    boolean isVoid(int step) {
        return types.get(step) == void.class;
    }

    /** For people, and so without a type. */
    String brief(int step) {
        return (isUsed(step, terms) ? variables.get(step) + " = " : "") + expression(step);
    }

    String statement(int step, boolean keepsResult) {
        boolean isAssigned = keepsResult || isUsed(step, terms) || !terms.get(step).is("call");
        String head = imports.nameOf(types.get(step)) + " " + variables.get(step) + " = ";
        return (isAssigned ? head : "") + expression(step) + ";";
    }

    private static boolean isUsed(int step, List<Term> users) {
        return users.stream().anyMatch(
                term -> term.is("variable") ? term.index() == step : isUsed(step, term.parts));
    }

    private String freshName(Class<?> type) {
        String simple = type.getSimpleName().replace("[]", "s");
        String word = simple.substring(0, 1).toLowerCase(Locale.ROOT) + simple.substring(1);
        String stem = TAKEN.contains(word) || !SourceVersion.isName(word) ? "a" + simple : word;
        String name = stem;
        for (int count = 2; variables.contains(name); count++) {
            name = stem + count;
        }
        return name;
    }

    /** As the compiler sees it. */
    private Class<?> typeOf(Term term) throws ReflectiveOperationException {
        switch (term.kind) {
            case "null":
                return null;
            case "variable":
                return types.get(term.index());
            case "call":
                return loader.type(term.type.isEmpty() ? "void" : term.type);
            default:
                return loader.type(term.type);
        }
    }

    private String spell(Term term) throws ReflectiveOperationException {
        switch (term.kind) {
            case "null":
                return "null";
            case "variable":
                return variables.get(term.index());
            case "constant":
                return imports.nameOf(loader.type(term.owner())) + "." + term.member();
            case "sequence":
                return sequence(loader.type(term.type), term.parts);
            case "map":
                return map(loader.type(term.type), term.parts);
            case "stand-in":
                return lambda(loader.type(term.type), term.parts);
            case "call":
                return call(loader.operation(term.text), term.parts);
            default:
                return literal(Forms.parse(term.text, loader.type(term.type)));
        }
    }

    private String literal(Object value) {
        if (value instanceof BigInteger || value instanceof BigDecimal) {
            return "new " + imports.nameOf(value.getClass()) + "(\"" + value + "\")";
        }
        if (value instanceof char[]) {
            return Literals.spell(new String((char[]) value)) + ".toCharArray()";
        }
        if (value instanceof byte[]) {
            return "new byte[] "
                    + Arrays.toString((byte[]) value).replace('[', '{').replace(']', '}');
        }
        return Literals.spell(value);
    }

    private String sequence(Class<?> type, List<Term> parts) throws ReflectiveOperationException {
        StringJoiner elements = new StringJoiner(", ");
        for (Term part : parts) {
            // A lone null or array would be taken for all the arguments.
            boolean isAmbiguous = parts.size() == 1 && !type.isArray()
                    && (typeOf(part) == null || typeOf(part).isArray());
            elements.add(isAmbiguous ? cast(Object.class, spell(part)) : spell(part));
        }
        if (type.isArray()) {
            return "new " + imports.nameOf(type) + " {" + elements + "}";
        }
        String content =
                parts.isEmpty() ? "" : imports.nameOf(Arrays.class) + ".asList(" + elements + ")";
        String made = "new " + imports.nameOf(Forms.implementationOf(type)) + "(" + content + ")";
        return type == Iterator.class ? made + ".iterator()" : made;
    }

    private String map(Class<?> type, List<Term> parts) throws ReflectiveOperationException {
        StringJoiner entries = new StringJoiner(", ");
        entries.add("new " + imports.nameOf(Forms.implementationOf(type)) + "()");
        for (Term part : parts) {
            entries.add(spell(part));
        }
        return parts.isEmpty() ? entries.toString() : "filled(" + entries + ")";
    }

    private String lambda(Class<?> type, List<Term> result) throws ReflectiveOperationException {
        Method method = Forms.onlyMethodOf(type);
        StringJoiner parameters = new StringJoiner(", ", "(", ") -> ");
        for (int i = 1; i <= method.getParameterCount(); i++) {
            parameters.add("x" + i);
        }
        if (method.getReturnType() == void.class) {
            return parameters + "calls.add(\"" + method.getName() + "\")";
        }
        return parameters + spell(result.get(0));
    }

    private String call(Executable operation, List<Term> parts)
            throws ReflectiveOperationException {
        int first = Evaluator.hasReceiver(operation) ? 1 : 0;
        StringJoiner arguments = new StringJoiner(", ", "(", ")");
        for (int i = first; i < parts.size(); i++) {
            arguments.add(argument(operation, i - first, parts.get(i)));
        }
        Class<?> owner = operation.getDeclaringClass();
        if (operation instanceof Constructor) {
            return "new " + imports.nameOf(owner) + arguments;
        }
        String target = first == 0 ? imports.nameOf(owner) : receiver(operation, parts.get(0));
        return target + "." + operation.getName() + arguments;
    }

    /** A class that has bound the owner's type variables takes fewer arguments than the owner. */
    private String receiver(Executable operation, Term term) throws ReflectiveOperationException {
        Class<?> owner = operation.getDeclaringClass();
        boolean isBound = owner.getTypeParameters().length > 0 && operation.getParameterCount() > 0
                && typeOf(term).getTypeParameters().length == 0
                && Modifier.isPublic(owner.getModifiers());
        return isBound ? "(" + cast(owner, spell(term)) + ")" : spell(term);
    }

    private String argument(Executable operation, int index, Term term)
            throws ReflectiveOperationException {
        Class<?> wanted = operation.getParameterTypes()[index];
        boolean isBoxed = Forms.boxed(wanted) == wanted && !term.is("variable")
                && !Forms.of(wanted).equals("text") && wanted.getName().startsWith("java.lang.");
        boolean isExact = typeOf(term) == wanted && !isBoxed;
        boolean needsCast = !isExact && (operation.isVarArgs() || isOverloaded(operation));
        // Only a raw type fits whatever arguments the parameter's type has.
        boolean hasTypeArguments = wanted.getTypeParameters().length > 0 && typeOf(term) != null
                && (term.is("constant") || typeOf(term).getTypeParameters().length == 0);
        return needsCast || hasTypeArguments ? cast(wanted, spell(term)) : spell(term);
    }

    private static boolean isOverloaded(Executable operation) {
        Class<?> owner = operation.getDeclaringClass();
        List<Executable> all = new ArrayList<>(Arrays.asList(owner.getDeclaredConstructors()));
        all.addAll(Arrays.asList(owner.getDeclaredMethods()));
        all.addAll(Arrays.asList(owner.getMethods()));
        return all.stream().anyMatch(other
                -> other.getName().equals(operation.getName()) && !other.isSynthetic()
                        && other.getParameterCount() == operation.getParameterCount()
                        && !Arrays.equals(
                                other.getParameterTypes(), operation.getParameterTypes()));
    }

    private String cast(Class<?> type, String expression) {
        // Before a minus sign, a cast to a class reads as a subtraction.
        String operand = expression.startsWith("-") ? "(" + expression + ")" : expression;
        return "(" + imports.nameOf(type) + ") " + operand;
    }
}
