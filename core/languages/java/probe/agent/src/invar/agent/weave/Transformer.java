package invar.agent.weave;

import invar.agent.record.MethodTable;
import invar.agent.record.MethodTable.TracedClass;
import invar.agent.record.MethodTable.TracedMethod;
import invar.agent.record.Recorder;
import java.io.File;
import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.net.URISyntaxException;
import java.net.URL;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Instruments the project's classes as they load. What it cannot do runs plain, and is noted. */
public final class Transformer implements ClassFileTransformer {
    private final MethodTable table;
    private final boolean watchesBranches;
    private final Set<String> notedJars = ConcurrentHashMap.newKeySet();

    public Transformer(MethodTable table, boolean watchesBranches) {
        this.watchesBranches = watchesBranches;
        this.table = table;
    }

    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> redefined,
            ProtectionDomain domain, byte[] bytes) {
        TracedClass traced = name == null ? null : table.find(name);
        if (loader == null) {
            return null;
        }
        if (traced == null) {
            noteLibrary(domain == null ? null : domain.getCodeSource());
            return null;
        }
        try {
            if (loader == ClassLoader.getSystemClassLoader()) {
                checkOrigin(traced, domain.getCodeSource());
            }
            return instrument(traced, bytes);
        } catch (RuntimeException | URISyntaxException | IOException | StackOverflowError failure) {
            Recorder.note(Recorder.NOTE_UNTRACED, traced.stableName, failure.toString());
            return null;
        }
    }

    private void noteLibrary(CodeSource source) {
        URL location = source == null ? null : source.getLocation();
        String path = location == null ? null : location.getPath();
        if (path != null && path.endsWith(".jar") && notedJars.add(path)) {
            Recorder.note(Recorder.NOTE_LIBRARY, path, "");
        }
    }

    private static void checkOrigin(TracedClass traced, CodeSource source)
            throws URISyntaxException, IOException {
        URL location = source == null ? null : source.getLocation();
        if (location == null) {
            return;
        }
        File origin = new File(location.toURI());
        if (!origin.getCanonicalFile().equals(new File(traced.folder).getCanonicalFile())) {
            Recorder.note(Recorder.NOTE_FOREIGN, traced.stableName, origin.getPath());
        }
    }

    private byte[] instrument(TracedClass traced, byte[] bytes) {
        Set<String> tooLarge = new HashSet<>();
        while (true) {
            try {
                return instrument(traced, bytes, tooLarge);
            } catch (MethodTooLargeException overflow) {
                if (!tooLarge.add(overflow.getMethodName() + overflow.getDescriptor())) {
                    throw overflow;
                }
                String subject = traced.stableName + "." + overflow.getMethodName();
                Recorder.note(Recorder.NOTE_UNTRACED, subject, "it is too large");
            }
        }
    }

    private byte[] instrument(TracedClass traced, byte[] bytes, Set<String> leftOut) {
        ClassNode type = new ClassNode();
        ClassReader reader = new ClassReader(bytes);
        reader.accept(type, ClassReader.EXPAND_FRAMES);
        for (MethodNode method : type.methods) {
            String signature = method.name + method.desc;
            TracedMethod tracedMethod = traced.methods.get(signature);
            if (leftOut.contains(signature)) {
                continue;
            }
            // Also in hidden methods: a nested class writes a private field through one.
            if (!method.name.equals("<clinit>")) {
                StaticWeaver.weave(method, table);
            }
            if (watchesBranches && tracedMethod != null && !tracedMethod.isTest) {
                new BranchWeaver(tracedMethod.id).weave(method);
            }
            if (tracedMethod != null) {
                new MethodWeaver(type, method, tracedMethod).weave();
            }
        }
        // Frames are maintained by hand, because computing them would load classes.
        ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }
}
