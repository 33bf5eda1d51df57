package invar.launcher;

import invar.agent.record.Recorder;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.Paths;

/** Runs the tests of a plan, one at a time. The argument is the folder that holds the plan. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) throws IOException {
        if (!Recorder.isStarted()) {
            throw new IllegalStateException("the probe did not start");
        }
        Path folder = Paths.get(arguments[0]);
        Plan plan = new Plan(folder.resolve("plan"));
        // The JVM's identity hashes are the same sequence in every run, so each round skips some.
        for (int skipped = 0; skipped < plan.round(); skipped++) {
            System.identityHashCode(new Object());
        }
        Journal journal = new Journal(folder.resolve("journal"), plan);
        Framework framework = framework(plan, journal);
        for (String name : plan.classes()) {
            journal.beginClass(name, framework.constructsBeforeAnnouncing());
            try {
                framework.run(Class.forName(name, false, Main.class.getClassLoader()));
            } catch (ClassNotFoundException | RuntimeException | LinkageError failure) {
                journal.classFailed(failure);
            }
        }
        journal.finish();
        // Threads that tests left behind must not keep the process alive.
        System.exit(0);
    }

    /** The order in which Surefire picks its provider. */
    private static Framework framework(Plan plan, Journal journal) {
        if (isPresent("org.junit.platform.launcher.core.LauncherFactory")) {
            return new PlatformFramework(plan, journal);
        }
        if (isPresent("org.junit.runner.JUnitCore")) {
            return new JUnit4Framework(plan, journal);
        }
        if (isPresent("junit.framework.TestCase")) {
            return new JUnit3Framework(plan, journal);
        }
        throw new IllegalStateException("JUnit is not among the project's test dependencies");
    }

    private static boolean isPresent(String className) {
        return ClassLoader.getSystemResource(className.replace('.', '/') + ".class") != null;
    }
}
