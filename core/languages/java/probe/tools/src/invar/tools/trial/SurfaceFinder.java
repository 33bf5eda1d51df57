package invar.tools.trial;

import java.io.File;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.json.JSONObject;

/** Finds what can be called on the subject, and then how to make all that those calls need. */
final class SurfaceFinder {
    /** A type that is so many steps from the subject is only made, and at most set up. */
    private static final int DEPTH_WITHOUT_METHODS = 2;
    private static final int DEEPEST = 4;
    private static final int MOST_SUBCLASSES = 6;
    private static final int MOST_FOREIGN_PRODUCERS = 7;

    private final Subject subject;
    private final ProjectLoader loader;
    private final Access access;
    private final SurfaceWriter writer;
    private final List<Class<?>> projectTypes = new ArrayList<>();
    private final Set<Class<?>> seen = new HashSet<>();
    private Deque<Class<?>> pending = new ArrayDeque<>();

    SurfaceFinder(Subject subject, ProjectLoader loader) {
        this.subject = subject;
        this.loader = loader;
        access = new Access(subject);
        writer = new SurfaceWriter(access, new ParameterNames(loader.classes), this::visitLater);
    }

    JSONObject describe() {
        loader.classes.names().forEach(name -> tolerate(() -> addProjectType(loader.type(name))));
        Constants constants = new Constants(subject, loader.classes);
        projectTypes.stream()
                .filter(type -> subject.includes(type.getName()))
                .forEach(this::visitLater);
        for (String id : subject.entries) {
            tolerate(() -> visitLater(loader.operation(id).getDeclaringClass()));
        }
        tolerate(() -> addConstantsOf(constants.editedClasses));
        for (int depth = 0; depth <= DEEPEST; depth++) {
            Deque<Class<?>> current = pending;
            pending = new ArrayDeque<>();
            visitAll(current, depth);
            if (depth == 0) {
                Stream.concat(Arrays.stream(Platform.COMMON_TYPES), constants.mentioned.stream())
                        .forEach(name -> tolerate(() -> visitLater(loader.type(name))));
            }
        }
        constants.editedClasses.forEach(
                name -> tolerate(() -> writer.addEdited(loader.type(name))));
        return writer.toJson(constants);
    }

    private interface Attempt {
        void run() throws ReflectiveOperationException;
    }

    /** A class may name a library that only some of the project's users have. */
    private static void tolerate(Attempt attempt) {
        try {
            attempt.run();
        } catch (ReflectiveOperationException | LinkageError | TypeNotPresentException missing) {
            return;
        }
    }

    /** An anonymous class is often to be had only from a constant, or as one of an enum. */
    private void addConstantsOf(Set<String> editedClasses) throws ReflectiveOperationException {
        Class<?> unit = loader.type(subject.unit);
        for (Field field : unit.getDeclaredFields()) {
            if (isConstant(field) && loader.isProjects(field.getType())) {
                field.setAccessible(true);
                Object value = field.get(null);
                if (value != null && editedClasses.contains(value.getClass().getName())) {
                    visitLater(field.getType());
                    writer.addConstant(field.getType(), unit, field.getName());
                }
            }
        }
    }

    private boolean isConstant(Field field) {
        return Modifier.isStatic(field.getModifiers()) && Modifier.isFinal(field.getModifiers())
                && access.allowsMember(field);
    }

    private void addProjectType(Class<?> type) {
        if (access.allows(type)) {
            projectTypes.add(type);
        }
    }

    private void visitLater(Class<?> type) {
        if (access.allows(type) && seen.add(type)) {
            pending.add(type);
            writer.addType(type);
        }
    }

    /** The subclasses of a type are as near to the subject as it is. */
    private void visitAll(Deque<Class<?>> types, int depth) {
        for (Class<?> type : types) {
            tolerate(() -> visit(type, depth));
            for (Class<?> subclass : subclassesOf(type, depth)) {
                if (seen.add(subclass)) {
                    writer.addType(subclass);
                    tolerate(() -> visit(subclass, depth));
                }
            }
        }
    }

    private void visit(Class<?> type, int depth) throws ReflectiveOperationException {
        if (loader.isProjects(type)) {
            addOwnProducers(type, depth);
            addForeignProducers(type, depth);
        } else if (type != Object.class) {
            addPlatformProducers(type);
        }
        addConstants(type);
        if (depth < DEPTH_WITHOUT_METHODS) {
            SurfaceWriter.supertypesOf(type).forEach(this::addMethods);
        } else if (depth == DEPTH_WITHOUT_METHODS && loader.isProjects(type)) {
            addAll(Arrays.asList(type.getDeclaredMethods()), SurfaceFinder::isSetter);
        }
    }

    private List<Class<?>> subclassesOf(Class<?> type, int depth) {
        boolean isWanted = loader.isProjects(type) && (isAbstract(type) || depth == 0);
        return projectTypes.stream()
                .filter(other
                        -> isWanted && other != type && type.isAssignableFrom(other)
                                && !isAbstract(other))
                .sorted(Comparator.comparingInt(SurfaceFinder::effortToConstruct))
                .limit(isAbstract(type) ? MOST_SUBCLASSES : 1)
                .collect(Collectors.toList());
    }

    private static int effortToConstruct(Class<?> type) {
        try {
            return Arrays.stream(type.getConstructors())
                    .mapToInt(Executable::getParameterCount)
                    .min()
                    .orElse(2);
        } catch (LinkageError missing) {
            return Integer.MAX_VALUE;
        }
    }

    private void addOwnProducers(Class<?> type, int depth) {
        boolean needsOuter = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        if (!isAbstract(type) && !needsOuter) {
            addAll(Arrays.asList(type.getDeclaredConstructors()), each -> true);
        }
        addAll(Arrays.asList(type.getDeclaredMethods()),
                method
                -> Modifier.isStatic(method.getModifiers())
                        && (depth == 0 || type.isAssignableFrom(method.getReturnType())));
    }

    /** Builders, parsers and factories. */
    private void addForeignProducers(Class<?> type, int depth) {
        boolean needsAny = depth == 0 || type.getConstructors().length == 0;
        if (!needsAny && depth >= DEPTH_WITHOUT_METHODS) {
            return;
        }
        List<Method> found = new ArrayList<>();
        for (Class<?> other : projectTypes) {
            tolerate(()
                             -> Arrays.stream(other.getDeclaredMethods())
                                     .filter(method
                                             -> other != type && method.getReturnType() == type)
                                     .filter(access::allows)
                                     .forEach(found::add));
        }
        found.removeIf(method -> !needsAny && !isMaker(method));
        found.sort(Comparator.comparing((Method method) -> method.getName().startsWith("get"))
                        .thenComparing(method -> !isMaker(method))
                        .thenComparing(
                                method -> method.getDeclaringClass().getDeclaringClass() != type)
                        .thenComparing(Method::getParameterCount)
                        .thenComparing(ProjectLoader::idOf));
        found.stream().limit(MOST_FOREIGN_PRODUCERS).forEach(method -> writer.add(method, false));
    }

    private void addPlatformProducers(Class<?> type) throws ReflectiveOperationException {
        for (String id : Platform.PRODUCERS) {
            Executable producer = loader.operation(id);
            if (type.isAssignableFrom(SurfaceWriter.resultOf(producer))) {
                writer.add(producer, true);
            }
        }
        for (String constant : Platform.CONSTANTS) {
            String[] words = constant.split(" ");
            Class<?> owner = loader.type(words[0]);
            Class<?> own =
                    words[1].equals("class") ? Class.class : owner.getField(words[1]).getType();
            if (type.isAssignableFrom(own)) {
                writer.addConstant(own, owner, words[1]);
            }
        }
    }

    private void addConstants(Class<?> type) {
        for (Field field : loader.isProjects(type) || type.isEnum() ? type.getDeclaredFields()
                                                                    : new Field[0]) {
            if (isConstant(field) && field.getType().isAssignableFrom(type)
                    && field.getType() != Object.class) {
                writer.addConstant(field.getType(), type, field.getName());
            }
        }
    }

    private void addMethods(Class<?> type) {
        if (loader.isProjects(type)) {
            addAll(Arrays.asList(type.getDeclaredMethods()), Evaluator::hasReceiver);
        } else if (access.allows(type)) {
            sorted(Platform.methodsOf(type)).forEach(method -> writer.add(method, true));
        }
    }

    private <T extends Executable> void addAll(List<T> operations, Predicate<T> isWanted) {
        sorted(operations)
                .filter(isWanted)
                .filter(access::allows)
                .forEach(each -> writer.add(each, false));
    }

    /** Reflection promises no order. */
    private static <T extends Executable> Stream<T> sorted(List<T> operations) {
        return operations.stream().sorted(Comparator.comparing(ProjectLoader::idOf));
    }

    private static boolean isMaker(Method method) {
        boolean takesFiles =
                Arrays.stream(method.getParameterTypes())
                        .anyMatch(type
                                -> type == File.class || type == Path.class || type == URL.class);
        boolean isOfBuilder = method.getDeclaringClass().getSimpleName().equals("Builder");
        return isOfBuilder || (!takesFiles && method.getName().matches("(parse|create|from).*"));
    }

    private static boolean isSetter(Method method) {
        boolean isFluent = method.getReturnType() == method.getDeclaringClass();
        return Evaluator.hasReceiver(method) && method.getParameterCount() <= 1
                && (isFluent || method.getName().startsWith("set"));
    }

    private static boolean isAbstract(Class<?> type) {
        return Modifier.isAbstract(type.getModifiers());
    }
}
