package invar.launcher;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import junit.framework.AssertionFailedError;
import junit.framework.Test;
import junit.framework.TestCase;
import junit.framework.TestResult;
import junit.framework.TestSuite;

/** Runs TestCase classes and suite() methods. Uses only what JUnit 3.8 has. */
final class JUnit3Framework implements Framework {
    private final Plan plan;
    private final Journal journal;

    JUnit3Framework(Plan plan, Journal journal) {
        this.plan = plan;
        this.journal = journal;
    }

    @Override
    public boolean constructsBeforeAnnouncing() {
        return false;
    }

    @Override
    public void run(Class<?> testClass) {
        if (Modifier.isAbstract(testClass.getModifiers())) {
            return;
        }
        Method suite = suiteMethod(testClass);
        if (suite != null) {
            invoke(suite).run(new Result());
        } else if (TestCase.class.isAssignableFrom(testClass)) {
            // Reflection lists methods in no fixed order.
            List<Test> tests = Collections.list(new TestSuite(testClass).tests());
            tests.sort(Comparator.comparing(JUnit3Framework::idOf));
            Result result = new Result();
            tests.forEach(test -> test.run(result));
        }
    }

    private static Method suiteMethod(Class<?> testClass) {
        try {
            Method suite = testClass.getMethod("suite");
            return Modifier.isStatic(suite.getModifiers()) ? suite : null;
        } catch (NoSuchMethodException none) {
            return null;
        }
    }

    private static Test invoke(Method suite) {
        try {
            return (Test) suite.invoke(null);
        } catch (IllegalAccessException | InvocationTargetException failure) {
            throw new IllegalStateException("suite() failed: " + failure.getCause(), failure);
        }
    }

    private static String idOf(Test test) {
        String name = test instanceof TestCase ? ((TestCase) test).getName() : test.toString();
        return Plan.testId(test.getClass().getName(), name);
    }

    /** Chooses tests as they are about to run, which also works inside decorators. */
    private final class Result extends TestResult {
        /** Of the test that a thread runs. Null between tests. */
        private final ThreadLocal<List<Throwable>> failures = new ThreadLocal<>();

        @Override
        protected void run(TestCase test) {
            boolean isWarning = test.getClass().getName().startsWith("junit.framework.");
            if (!isWarning && plan.wants(idOf(test))) {
                super.run(test);
            }
        }

        @Override
        public void startTest(Test test) {
            failures.set(new ArrayList<>());
            journal.beginTest(idOf(test));
        }

        @Override
        public synchronized void addError(Test test, Throwable error) {
            if (failures.get() == null) {
                journal.classFailed(error);
            } else {
                failures.get().add(error);
            }
        }

        @Override
        public synchronized void addFailure(Test test, AssertionFailedError error) {
            addError(test, error);
        }

        @Override
        public void endTest(Test test) {
            Throwable failure = failures.get().isEmpty() ? null : failures.get().get(0);
            failures.remove();
            journal.endTest(idOf(test), failure == null ? Journal.PASSED : Journal.FAILED, failure);
        }
    }
}
