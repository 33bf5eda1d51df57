package invar.agent.weave;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Fixes the order in which Set.of and Map.of iterate. Each JVM draws its own, so that two elements
 * could come in one order in all runs of one commit, and in the other in those of the other.
 */
public final class FixedOrder implements ClassFileTransformer {
    private static final String OWNER = "java/util/ImmutableCollections";

    private final boolean isReversed;

    private FixedOrder(boolean isReversed) {
        this.isReversed = isReversed;
    }

    public static void install(Instrumentation instrumentation, boolean isReversed) {
        instrumentation.addTransformer(new FixedOrder(isReversed), true);
        List<Class<?>> loaded = new ArrayList<>();
        for (Class<?> type : instrumentation.getAllLoadedClasses()) {
            if (!type.isArray() && mayReadTheSalt(type.getName().replace('.', '/'))) {
                loaded.add(type);
            }
        }
        if (loaded.isEmpty()) {
            return;
        }
        try {
            instrumentation.retransformClasses(loaded.toArray(new Class<?>[0]));
        } catch (UnmodifiableClassException refused) {
            // The order then varies, and only the confirming runs guard against it.
        }
    }

    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> redefined,
            ProtectionDomain domain, byte[] bytes) {
        if (name == null || !mayReadTheSalt(name)) {
            return null;
        }
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, 0);
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                Object constant = constantFor(instruction);
                if (constant != null) {
                    method.instructions.set(instruction, new LdcInsnNode(constant));
                }
            }
        }
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return writer.toByteArray();
    }

    private static boolean mayReadTheSalt(String name) {
        return name.startsWith(OWNER + "$Set") || name.startsWith(OWNER + "$Map");
    }

    /**
     * One pair of values walks the table upwards from its start, and the other downwards from its
     * end. Older JDKs have another salt, which also places the elements and so must stay.
     */
    private Object constantFor(AbstractInsnNode instruction) {
        if (instruction.getOpcode() != Opcodes.GETSTATIC) {
            return null;
        }
        FieldInsnNode field = (FieldInsnNode) instruction;
        if (field.owner.equals(OWNER) && field.name.equals("SALT32L")) {
            return isReversed ? 0L : 0xFFFFFFFFL;
        }
        if (field.owner.equals(OWNER) && field.name.equals("REVERSE")) {
            return isReversed ? 0 : 1;
        }
        return null;
    }
}
