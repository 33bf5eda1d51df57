package invar.tools.outline;

import invar.tools.CodeFolder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Reads the class files of a folder. */
public final class ClassFiles {
    private static final int MAGIC = 0xCAFEBABE;
    private static final int HEADER_BYTES = 8;
    /** Version 52 is Java 8. */
    private static final int VERSION_OFFSET = 44;
    private static final int NEWEST_JAVA = Opcodes.V26 - VERSION_OFFSET;

    /** The folder was compiled for a later Java than ASM knows. */
    public static final class TooNew extends IOException {
        private static final long serialVersionUID = 1;

        TooNew(int java) {
            // tools.cpp reads the two numbers.
            super("Java " + java + " > " + NEWEST_JAVA);
        }
    }

    private ClassFiles() {}

    /** Outer classes first, and anonymous ones in the order of their numbers. */
    public static List<ClassNode> read(Path folder) throws IOException {
        List<ClassNode> classes = new ArrayList<>();
        int newestUnread = 0;
        for (Path file : CodeFolder.list(folder, ".class")) {
            byte[] bytes = Files.readAllBytes(file);
            ClassNode type = parse(bytes);
            if (type == null) {
                newestUnread = Math.max(newestUnread, javaOf(bytes));
            } else if (file.equals(folder.resolve(type.name + ".class"))) {
                classes.add(type);
            }
        }
        if (classes.isEmpty() && newestUnread > NEWEST_JAVA) {
            throw new TooNew(newestUnread);
        }
        classes.sort(Comparator.comparing(type -> type.name.length()));
        return classes;
    }

    /** By its name with slashes. Null if the JDK that runs the tools has no such class. */
    public static ClassNode ofJdk(String name) throws IOException {
        ClassLoader platform = ClassLoader.getSystemClassLoader().getParent();
        try (InputStream bytes = platform.getResourceAsStream(name + ".class")) {
            if (bytes == null) {
                return null;
            }
            ClassNode type = new ClassNode();
            new ClassReader(bytes).accept(type, ClassReader.SKIP_FRAMES);
            return type;
        } catch (IllegalArgumentException tooNew) {
            return null;
        }
    }

    /** Null for a damaged file, as tests of class file tools keep among their resources. */
    private static ClassNode parse(byte[] bytes) {
        ClassNode type = new ClassNode();
        try {
            new ClassReader(bytes).accept(type, ClassReader.SKIP_FRAMES);
        } catch (RuntimeException notAClass) {
            return null;
        }
        return type;
    }

    /** Zero if this is no class file. */
    private static int javaOf(byte[] bytes) {
        ByteBuffer header = ByteBuffer.wrap(bytes);
        boolean isClass = bytes.length >= HEADER_BYTES && header.getInt() == MAGIC;
        return isClass ? (header.getInt() & 0xFFFF) - VERSION_OFFSET : 0;
    }
}
