package invar.tools.trial;

import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;

/** Loads the project and its libraries apart from Invar's. A new one has fresh static state. */
final class ProjectLoader extends URLClassLoader {
    private static final Class<?>[] PRIMITIVES = {boolean.class, byte.class, char.class,
            short.class, int.class, long.class, float.class, double.class, void.class};

    final ProjectClasses classes;
    private final Map<String, Class<?>> types = new HashMap<>();
    private final Map<String, Executable> operations = new HashMap<>();

    ProjectLoader(ProjectClasses classes) {
        super(classes.classPath, ClassLoader.getSystemClassLoader().getParent());
        this.classes = classes;
        setDefaultAssertionStatus(true);
        types.put(Watch.class.getName(), Watch.class);
        for (Class<?> primitive : PRIMITIVES) {
            types.put(primitive.getName(), primitive);
        }
    }

    /** As the outline has it: "shop.Cart.add(java.lang.String,int)". */
    static String idOf(Executable operation) {
        String owner = operation.getDeclaringClass().getName();
        String name = operation.getName().equals(owner) ? "<init>" : operation.getName();
        StringJoiner id = new StringJoiner(",", owner + "." + name + "(", ")");
        for (Class<?> parameter : operation.getParameterTypes()) {
            id.add(parameter.getTypeName());
        }
        return id.toString();
    }

    boolean isProjects(Class<?> type) {
        return isProjects(type.getName());
    }

    boolean isProjects(String name) {
        return classes.names().contains(name);
    }

    Class<?> type(String name) throws ClassNotFoundException {
        Class<?> type = types.get(name);
        if (type == null) {
            type = name.endsWith("[]")
                    ? Array.newInstance(type(name.substring(0, name.length() - 2)), 0).getClass()
                    : Class.forName(name, false, this);
            types.put(name, type);
        }
        return type;
    }

    Executable operation(String id) throws ReflectiveOperationException {
        Executable operation = operations.get(id);
        if (operation == null) {
            operation = find(id);
            if (operation.getDeclaringClass().getClassLoader() == this) {
                operation.setAccessible(true);
            }
            operations.put(id, operation);
        }
        return operation;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals(Watch.class.getName())) {
            return Watch.class;
        }
        if (name.equals(Comparisons.class.getName())) {
            return Comparisons.class;
        }
        if (!isProjects(name)) {
            return super.findClass(name);
        }
        byte[] bytes = classes.toDefine(name);
        return defineClass(name, bytes, 0, bytes.length);
    }

    private Executable find(String id) throws ReflectiveOperationException {
        int open = id.indexOf('(');
        int dot = id.lastIndexOf('.', open);
        String list = id.substring(open + 1, id.length() - 1);
        String[] names = list.isEmpty() ? new String[0] : list.split(",");
        Class<?>[] parameters = new Class<?>[names.length];
        for (int i = 0; i < names.length; i++) {
            parameters[i] = type(names[i]);
        }
        Class<?> owner = type(id.substring(0, dot));
        String name = id.substring(dot + 1, open);
        return name.equals("<init>") ? owner.getDeclaredConstructor(parameters)
                                     : owner.getDeclaredMethod(name, parameters);
    }
}
