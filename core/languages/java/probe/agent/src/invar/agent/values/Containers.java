package invar.agent.values;

import static invar.agent.values.Container.MOST_ELEMENTS;

import invar.agent.values.Container.Reader;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.regex.Pattern;

/** Readers for the JDK's collections that take no lock and call no code of the program. */
final class Containers {
    /** Collections that keep their own elements, and whose iterators have no side effect. */
    private static final Pattern SELF_CONTAINED = Pattern.compile("java\\.util\\.("
            + "ArrayDeque|PriorityQueue|EnumMap|IdentityHashMap|(Regular|Jumbo)EnumSet"
            + "|Arrays\\$ArrayList|ArrayList\\$SubList|ImmutableCollections\\$.*"
            + "|Collections\\$((Empty|Singleton)(List|Set|Map)|CopiesList)"
            + "|concurrent\\.(ConcurrentHashMap|ConcurrentLinked(Queue|Deque)|CopyOnWriteArray\\w+)"
            + ")");

    private Containers() {}

    static Container byPublicMethods(Class<?> type) {
        if (Object[].class.isAssignableFrom(type)) {
            return new Container(Format.LIST, Containers::readArray);
        }
        if (!SELF_CONTAINED.matcher(type.getName()).matches()) {
            return null;
        }
        if (Map.class.isAssignableFrom(type)) {
            return new Container(Format.MAP, Containers::readMap);
        }
        if (!Collection.class.isAssignableFrom(type)) {
            return null;
        }
        boolean isUnordered = Set.class.isAssignableFrom(type) || type == PriorityQueue.class;
        return new Container(isUnordered ? Format.SET : Format.LIST, Containers::readCollection);
    }

    static Container byFields(Class<?> type) {
        if (ArrayList.class.isAssignableFrom(type)) {
            return new Container(Format.LIST, arrayBacked("java.util.ArrayList", "size"));
        }
        if (Vector.class.isAssignableFrom(type)) {
            return new Container(Format.LIST, arrayBacked("java.util.Vector", "elementCount"));
        }
        if (LinkedList.class.isAssignableFrom(type)) {
            return new Container(Format.LIST, linkedList());
        }
        if (HashMap.class.isAssignableFrom(type)) {
            return new Container(Format.MAP, hashMap());
        }
        if (Hashtable.class.isAssignableFrom(type)) {
            return new Container(Format.MAP, hashed("java.util.Hashtable", "$Entry", "count"));
        }
        if (TreeMap.class.isAssignableFrom(type)) {
            return new Container(Format.MAP, new TreeReader());
        }
        if (HashSet.class.isAssignableFrom(type)) {
            Field map = FieldAccess.find("java.util.HashSet", "map");
            return new Container(Format.SET, keysOf(map, HashMap.class, hashMap()));
        }
        if (TreeSet.class.isAssignableFrom(type)) {
            Field map = FieldAccess.find("java.util.TreeSet", "m");
            return new Container(Format.SET, keysOf(map, TreeMap.class, new TreeReader()));
        }
        return null;
    }

    private static int readArray(Object array, List<Object> into) {
        Object[] elements = (Object[]) array;
        return copy(elements, elements.length, into);
    }

    private static int copy(Object[] elements, int size, List<Object> into) {
        for (int i = 0; i < Math.min(size, MOST_ELEMENTS); i++) {
            into.add(elements[i]);
        }
        return size;
    }

    private static int readCollection(Object collection, List<Object> into) {
        Iterator<?> elements = ((Collection<?>) collection).iterator();
        while (into.size() < MOST_ELEMENTS && elements.hasNext()) {
            into.add(elements.next());
        }
        return ((Collection<?>) collection).size();
    }

    private static int readMap(Object container, List<Object> into) {
        Map<?, ?> map = (Map<?, ?>) container;
        if (map.size() <= MOST_ELEMENTS) {
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                addEntry(entry, into);
            }
        }
        return map.size();
    }

    private static void addEntry(Object entry, List<Object> into) {
        into.add(((Map.Entry<?, ?>) entry).getKey());
        into.add(((Map.Entry<?, ?>) entry).getValue());
    }

    private static Reader arrayBacked(String owner, String sizeField) {
        Field elements = FieldAccess.find(owner, "elementData");
        Field size = FieldAccess.find(owner, sizeField);
        return (list, into) -> copy((Object[]) elements.get(list), size.getInt(list), into);
    }

    private static Reader linkedList() {
        Field first = FieldAccess.find("java.util.LinkedList", "first");
        Field size = FieldAccess.find("java.util.LinkedList", "size");
        Field item = FieldAccess.find("java.util.LinkedList$Node", "item");
        Field next = FieldAccess.find("java.util.LinkedList$Node", "next");
        return (list, into) -> {
            Object node = first.get(list);
            while (node != null && into.size() < MOST_ELEMENTS) {
                into.add(item.get(node));
                node = next.get(node);
            }
            return size.getInt(list);
        };
    }

    private static Reader hashMap() {
        Reader unlinked = hashed("java.util.HashMap", "$Node", "size");
        Field size = FieldAccess.find("java.util.HashMap", "size");
        Field head = FieldAccess.find("java.util.LinkedHashMap", "head");
        Field after = FieldAccess.find("java.util.LinkedHashMap$Entry", "after");
        return (map, into) -> {
            if (!(map instanceof LinkedHashMap) || size.getInt(map) > MOST_ELEMENTS) {
                return unlinked.read(map, into);
            }
            readBuckets(new Object[] {head.get(map)}, after, into);
            return size.getInt(map);
        };
    }

    private static Reader hashed(String owner, String nodeClass, String sizeField) {
        Field table = FieldAccess.find(owner, "table");
        Field size = FieldAccess.find(owner, sizeField);
        Field next = FieldAccess.find(owner + nodeClass, "next");
        return (map, into) -> {
            int count = size.getInt(map);
            if (count > 0 && count <= MOST_ELEMENTS) {
                readBuckets((Object[]) table.get(map), next, into);
            }
            return count;
        };
    }

    private static void readBuckets(Object[] buckets, Field next, List<Object> into)
            throws IllegalAccessException {
        for (Object bucket : buckets) {
            Object node = bucket;
            while (node != null && into.size() < 2 * MOST_ELEMENTS) {
                addEntry(node, into);
                node = next.get(node);
            }
        }
    }

    private static Reader keysOf(Field backing, Class<?> expected, Reader mapReader) {
        return (set, into) -> {
            Object map = backing.get(set);
            if (!expected.isInstance(map)) {
                return -1;
            }
            List<Object> entries = new ArrayList<>();
            int size = mapReader.read(map, entries);
            for (int i = 0; i < entries.size(); i += 2) {
                into.add(entries.get(i));
            }
            return size;
        };
    }

    private static final class TreeReader implements Reader {
        private final Field root = FieldAccess.find("java.util.TreeMap", "root");
        private final Field size = FieldAccess.find("java.util.TreeMap", "size");
        private final Field left = FieldAccess.find("java.util.TreeMap$Entry", "left");
        private final Field right = FieldAccess.find("java.util.TreeMap$Entry", "right");

        @Override
        public int read(Object map, List<Object> into) throws IllegalAccessException {
            int count = size.getInt(map);
            if (count <= MOST_ELEMENTS) {
                visit(root.get(map), into);
            }
            return count;
        }

        private void visit(Object node, List<Object> into) throws IllegalAccessException {
            if (node != null && into.size() < 2 * MOST_ELEMENTS) {
                visit(left.get(node), into);
                addEntry(node, into);
                visit(right.get(node), into);
            }
        }
    }
}
