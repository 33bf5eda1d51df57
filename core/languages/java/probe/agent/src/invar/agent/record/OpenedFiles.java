package invar.agent.record;

import java.io.File;

/** The JDK's classes report here each file that they open, so that tests are linked to data. */
public final class OpenedFiles {
    private OpenedFiles() {}

    /** Takes the JDK's own String or Path. */
    public static void opened(Object path) {
        String name = String.valueOf(path);
        if (!name.endsWith(".class") && !name.endsWith(".jar")) {
            CallStack.current().countOpened(new File(name).getAbsolutePath());
        }
    }
}
