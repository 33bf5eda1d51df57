package invar.tools.trial;

import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.json.JSONArray;
import org.json.JSONObject;

/** Writes operations and types as core/languages/surface.h has them. */
final class SurfaceWriter {
    private static final int DEEPEST_MEMBER = 3;

    private final Map<String, JSONObject> operations = new LinkedHashMap<>();
    private final Map<Class<?>, JSONObject> types = new LinkedHashMap<>();
    private final Set<String> editedTypes = new LinkedHashSet<>();
    private final Access access;
    private final ParameterNames names;
    /** Hears of each type that an operation takes or gives. */
    private final Consumer<Class<?>> listener;

    SurfaceWriter(Access access, ParameterNames names, Consumer<Class<?>> listener) {
        this.names = names;
        this.access = access;
        this.listener = listener;
    }

    static Class<?> resultOf(Executable operation) {
        return operation instanceof Method ? ((Method) operation).getReturnType()
                                           : operation.getDeclaringClass();
    }

    /** With the type itself. */
    static Set<Class<?>> supertypesOf(Class<?> type) {
        Set<Class<?>> all = new LinkedHashSet<>();
        all.add(type);
        if (type.getSuperclass() != null || type.isInterface()) {
            all.addAll(supertypesOf(type.isInterface() ? Object.class : type.getSuperclass()));
        }
        for (Class<?> each : type.getInterfaces()) {
            all.addAll(supertypesOf(each));
        }
        return all;
    }

    void add(Executable operation, boolean isPlatforms) {
        String id = ProjectLoader.idOf(operation);
        if (operations.containsKey(id)) {
            return;
        }
        String kind = operation instanceof Method ? "function" : "constructor";
        Class<?> result = access.nameFor(resultOf(operation));
        operations.put(id,
                new JSONObject()
                        .put("id", id)
                        .put("name", operation.getName())
                        .put("owner", operation.getDeclaringClass().getName())
                        .put("kind", Evaluator.hasReceiver(operation) ? "method" : kind)
                        .put("inputs", inputsOf(operation))
                        .put("result", result == void.class ? "" : result.getTypeName())
                        .put("public",
                                Modifier.isPublic(operation.getModifiers()
                                        & operation.getDeclaringClass().getModifiers()))
                        .put("platform", isPlatforms));
        listener.accept(result);
    }

    JSONObject addType(Class<?> type) {
        return types.computeIfAbsent(type, SurfaceWriter::describe);
    }

    void addConstant(Class<?> type, Class<?> owner, String name) {
        if (!access.allows(type)) {
            return;
        }
        addType(type).append("constants",
                Term.toJson("constant", owner.getTypeName() + "." + name)
                        .put("type", type.getTypeName()));
    }

    void addEdited(Class<?> type) {
        supertypesOf(type).forEach(each -> editedTypes.add(each.getName()));
    }

    JSONObject toJson(Constants constants) {
        return new JSONObject()
                .put("operations", operations.values())
                .put("types", types.values())
                .put("edited_types", editedTypes)
                .put("mentioned", constants.mentioned)
                .put("guards", constants.guards)
                .put("deciding_names", constants.members)
                .put("changed_literals", constants.changedToJson())
                .put("near_literals", constants.nearToJson())
                .put("far_literals", constants.farToJson());
    }

    private static JSONObject describe(Class<?> type) {
        JSONObject json = new JSONObject()
                                  .put("name", type.getTypeName())
                                  .put("form", Forms.of(type))
                                  .put("bits", Forms.bitsOf(type))
                                  .put("primitive", type.isPrimitive());
        supertypesOf(type).forEach(each -> json.append("supertypes", each.getTypeName()));
        return json;
    }

    private JSONArray inputsOf(Executable operation) {
        JSONArray inputs = new JSONArray();
        if (Evaluator.hasReceiver(operation)) {
            inputs.put(slot("", operation.getDeclaringClass(), DEEPEST_MEMBER));
        }
        Type[] generic = operation.getGenericParameterTypes();
        Type[] parameters = generic.length == operation.getParameterCount()
                ? generic
                : operation.getParameterTypes();
        List<String> named = names.of(operation);
        for (int i = 0; i < parameters.length; i++) {
            inputs.put(slot(named.get(i), parameters[i], 0));
        }
        return inputs;
    }

    private JSONObject slot(String name, Type type, int depth) {
        Class<?> erased = erase(type);
        listener.accept(erased);
        JSONObject json = new JSONObject().put("name", name).put("type", erased.getTypeName());
        if (depth < DEEPEST_MEMBER) {
            membersOf(type).forEach(
                    (key, member) -> json.append("members", slot(key, member, depth + 1)));
        }
        return json;
    }

    private static Map<String, Type> membersOf(Type type) {
        Class<?> erased = erase(type);
        Type[] arguments = type instanceof ParameterizedType
                ? ((ParameterizedType) type).getActualTypeArguments()
                : new Type[0];
        Map<String, Type> members = new LinkedHashMap<>();
        String form = Forms.of(erased);
        if (form.equals("map")) {
            members.put("{}", arguments.length == 2 ? arguments[0] : Object.class);
            members.put("[]", arguments.length == 2 ? arguments[1] : Object.class);
        } else if (form.equals("sequence")) {
            Type element = arguments.length == 1 ? arguments[0] : Object.class;
            members.put("[]", erased.isArray() ? erased.getComponentType() : element);
        } else if (form.equals("stand-in")
                && Forms.onlyMethodOf(erased).getReturnType() != void.class) {
            members.put("()", Forms.onlyMethodOf(erased).getReturnType());
        }
        return members;
    }

    private static Class<?> erase(Type type) {
        if (type instanceof ParameterizedType) {
            return erase(((ParameterizedType) type).getRawType());
        }
        if (type instanceof GenericArrayType) {
            Class<?> component = erase(((GenericArrayType) type).getGenericComponentType());
            return Array.newInstance(component, 0).getClass();
        }
        if (type instanceof TypeVariable) {
            return erase(((TypeVariable<?>) type).getBounds()[0]);
        }
        return type instanceof WildcardType ? erase(((WildcardType) type).getUpperBounds()[0])
                                            : (Class<?>) type;
    }
}
