package invar.agent.weave;

import invar.agent.record.OpenedFiles;
import invar.agent.record.Recorder;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Makes the JDK tell {@link OpenedFiles} of the files that it opens. */
public final class FileWatcher implements ClassFileTransformer {
    /** From a class to the beginning of a method's signature. Each has the path in local 1. */
    private static final Map<String, String> OPENERS = new HashMap<>();

    static {
        OPENERS.put("java/io/FileInputStream", "open(Ljava/lang/String;");
        OPENERS.put("java/io/RandomAccessFile", "open(Ljava/lang/String;");
        OPENERS.put("sun/nio/fs/UnixChannelFactory", "open(ILsun/nio/fs/UnixPath;");
        OPENERS.put("sun/nio/fs/UnixFileSystemProvider", "copy(Ljava/nio/file/Path;");
    }

    private FileWatcher() {}

    public static void install(Instrumentation instrumentation) {
        instrumentation.addTransformer(new FileWatcher(), true);
        for (String name : OPENERS.keySet()) {
            try {
                Class<?> type = Class.forName(name.replace('/', '.'), false, null);
                instrumentation.retransformClasses(type);
            } catch (ClassNotFoundException | UnmodifiableClassException failure) {
                Recorder.note(Recorder.NOTE_UNTRACED, name, failure.toString());
            }
        }
    }

    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> redefined,
            ProtectionDomain domain, byte[] bytes) {
        if (redefined == null || !OPENERS.containsKey(name)) {
            return null;
        }
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, 0);
        for (MethodNode method : type.methods) {
            if (method.name.concat(method.desc).startsWith(OPENERS.get(name))) {
                method.instructions.insert(new MethodInsnNode(Opcodes.INVOKESTATIC,
                        Type.getInternalName(OpenedFiles.class), "opened",
                        "(Ljava/lang/Object;)V"));
                method.instructions.insert(new VarInsnNode(Opcodes.ALOAD, 1));
            }
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }
}
