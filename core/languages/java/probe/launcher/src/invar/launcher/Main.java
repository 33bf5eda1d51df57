package invar.launcher;

import invar.agent.record.Recorder;
import java.io.IOException;
import java.lang.reflect.Modifier;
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
                Class<?> testClass = Class.forName(name, false, Main.class.getClassLoader());
                if (!runsWithItsOuterClass(testClass)) {
                    framework.run(testClass);
                }
            } catch (ClassNotFoundException | RuntimeException | LinkageError failure) {
                journal.classFailed(failure);
            } catch (OutOfMemoryError exhausted) {
                journal.outOfMemory();
            }
        }
        journal.finish();
        // Threads that tests left behind must not keep the process alive.
        System.exit(0);
    }

    /** As a class that is annotated as nested does. */
    private static boolean runsWithItsOuterClass(Class<?> type) {
        return type.getName().contains("$") && !Modifier.isStatic(type.getModifiers())
                && type.isMemberClass();
    }

    private static Framework framework(Plan plan, Journal journal) {
        Framework junit = junit(plan, journal);
        if (isPresent("org.testng.TestNG")
                && !isPresent("org.junit.support.testng.engine.TestNGTestEngine")) {
            return new TestNgFramework(plan, journal, junit);
        }
        if (junit == null && isPresent("org.junit.jupiter.api.Test")) {
            throw new IllegalStateException("junit-platform-launcher is not among the jars");
        }
        if (junit == null) {
            throw new IllegalStateException(
                    "JUnit is not among the project's test dependencies, nor is TestNG");
        }
        return junit;
    }

    /** In the order in which Surefire picks its provider. Null if there is none. */
    private static Framework junit(Plan plan, Journal journal) {
        if (isPresent("org.junit.platform.launcher.core.LauncherFactory")) {
            return new PlatformFramework(plan, journal);
        }
        if (isPresent("org.junit.runner.JUnitCore")) {
            return new JUnit4Framework(plan, journal);
        }
        return isPresent("junit.framework.TestCase") ? new JUnit3Framework(plan, journal) : null;
    }

    private static boolean isPresent(String className) {
        return ClassLoader.getSystemResource(className.replace('.', '/') + ".class") != null;
    }
}
