package invar.tools.trial;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Makes the values that terms describe. Spelling writes the same as source code. */
final class Evaluator {
    /** A step needs the result of one that threw, or would call a method of null. */
    static final class NothingToWorkOn extends Exception {
        private static final long serialVersionUID = 1;

        NothingToWorkOn() {
            super(null, null, false, false);
        }
    }

    /** In the place of the result of a step that has none. */
    static final Object MISSING = new Object();

    /** One for each step so far. */
    final List<Object> results = new ArrayList<>();
    /** The calls of stand-ins that give nothing, and so are made for their effect. */
    final List<String> calls = new ArrayList<>();
    private final ProjectLoader loader;

    Evaluator(ProjectLoader loader) {
        this.loader = loader;
    }

    Object evaluate(Term term) throws ReflectiveOperationException, NothingToWorkOn {
        switch (term.kind) {
            case "null":
                return null;
            case "variable":
                return resultOf(term.index());
            case "constant":
                return constant(loader.type(term.owner()), term.member());
            case "sequence":
                return sequence(loader.type(term.type), evaluateAll(term.parts));
            case "map":
                return map(loader.type(term.type), evaluateAll(term.parts));
            case "stand-in":
                return standIn(loader.type(term.type), evaluateAll(term.parts));
            case "call":
                return call(loader.operation(term.text), evaluateAll(term.parts));
            default:
                return Forms.parse(term.text, loader.type(term.type));
        }
    }

    static boolean hasReceiver(Executable operation) {
        return operation instanceof Method && !Modifier.isStatic(operation.getModifiers());
    }

    private List<Object> evaluateAll(List<Term> terms)
            throws ReflectiveOperationException, NothingToWorkOn {
        List<Object> values = new ArrayList<>();
        for (Term term : terms) {
            values.add(evaluate(term));
        }
        return values;
    }

    private Object resultOf(int step) throws NothingToWorkOn {
        if (results.get(step) == MISSING) {
            throw new NothingToWorkOn();
        }
        return results.get(step);
    }

    private Object constant(Class<?> owner, String name) throws ReflectiveOperationException {
        if (name.equals("class")) {
            return owner;
        }
        Field field = owner.getDeclaredField(name);
        field.setAccessible(loader.isProjects(owner));
        return field.get(null);
    }

    @SuppressWarnings("unchecked")
    private static Object sequence(Class<?> type, List<Object> elements)
            throws ReflectiveOperationException {
        if (type.isArray()) {
            Object array = Array.newInstance(type.getComponentType(), elements.size());
            for (int i = 0; i < elements.size(); i++) {
                Array.set(array, i, elements.get(i));
            }
            return array;
        }
        Object made = Forms.implementationOf(type).getConstructor().newInstance();
        ((Collection<Object>) made).addAll(elements);
        return type == Iterator.class ? ((Collection<?>) made).iterator() : made;
    }

    @SuppressWarnings("unchecked")
    private static Object map(Class<?> type, List<Object> entries)
            throws ReflectiveOperationException {
        Object made = Forms.implementationOf(type).getConstructor().newInstance();
        for (int i = 0; i + 1 < entries.size(); i += 2) {
            ((Map<Object, Object>) made).put(entries.get(i), entries.get(i + 1));
        }
        return made;
    }

    private Object standIn(Class<?> type, List<Object> result) {
        Method only = Forms.onlyMethodOf(type);
        InvocationHandler handler = (proxy, method, arguments) -> {
            if (!method.equals(only)) {
                return answerAsObject(proxy, method, arguments);
            }
            if (method.getReturnType() == void.class) {
                calls.add(method.getName());
                return null;
            }
            return result.get(0);
        };
        return Proxy.newProxyInstance(loader, new Class<?>[] {type}, handler);
    }

    private static Object answerAsObject(Object proxy, Method method, Object[] arguments) {
        switch (method.getName()) {
            case "equals":
                return proxy == arguments[0];
            case "hashCode":
                return System.identityHashCode(proxy);
            case "toString":
                return "lambda@" + System.identityHashCode(proxy);
            default:
                throw new AssertionError("A proxy cannot run a default method as a lambda would.");
        }
    }

    private static Object call(Executable operation, List<Object> values)
            throws ReflectiveOperationException, NothingToWorkOn {
        if (operation instanceof Constructor) {
            return ((Constructor<?>) operation).newInstance(values.toArray());
        }
        Object receiver = hasReceiver(operation) ? values.remove(0) : null;
        if (receiver == null && hasReceiver(operation)) {
            throw new NothingToWorkOn();
        }
        return ((Method) operation).invoke(receiver, values.toArray());
    }
}
