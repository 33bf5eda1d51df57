package invar.launcher;

import invar.agent.record.Recorder;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.testng.IMethodInstance;
import org.testng.IMethodInterceptor;
import org.testng.ITestContext;
import org.testng.ITestNGListener;
import org.testng.ITestNGMethod;
import org.testng.ITestResult;
import org.testng.TestListenerAdapter;
import org.testng.TestNG;
import org.testng.annotations.AfterGroups;
import org.testng.annotations.AfterSuite;
import org.testng.annotations.AfterTest;
import org.testng.annotations.BeforeGroups;
import org.testng.annotations.BeforeSuite;
import org.testng.annotations.BeforeTest;
import org.testng.annotations.Factory;
import org.testng.annotations.Test;

/** Runs TestNG classes, and hands the others on to JUnit. Uses only what TestNG 6.10 has. */
final class TestNgFramework implements Framework {
    private static final List<Class<? extends Annotation>> MARKS =
            Arrays.asList(Test.class, Factory.class, BeforeSuite.class, AfterSuite.class,
                    BeforeTest.class, AfterTest.class, BeforeGroups.class, AfterGroups.class);

    private final Plan plan;
    private final Journal journal;
    /** Null if the project has no JUnit. */
    private final Framework junit;

    TestNgFramework(Plan plan, Journal journal, Framework junit) {
        this.plan = plan;
        this.journal = journal;
        this.junit = junit;
    }

    @Override
    public boolean constructsBeforeAnnouncing() {
        return false;
    }

    @Override
    public void run(Class<?> testClass) {
        if (hasTests(testClass)) {
            runWithTestNg(testClass);
        } else if (junit != null) {
            journal.beginClass(testClass.getName(), junit.constructsBeforeAnnouncing());
            junit.run(testClass);
        }
    }

    private boolean hasTests(Class<?> testClass) {
        boolean isMarked = false;
        for (Class<?> type = testClass; type != null; type = type.getSuperclass()) {
            boolean isOverlooked = plan.overlooksAbstractTests() && isAbstract(type);
            isMarked |=
                    type.isAnnotationPresent(Test.class) || (!isOverlooked && marksMethods(type));
        }
        return isMarked && !isAbstract(testClass);
    }

    private static boolean isAbstract(Class<?> type) {
        return Modifier.isAbstract(type.getModifiers());
    }

    private static boolean marksMethods(Class<?> type) {
        for (Method method : type.getDeclaredMethods()) {
            if (MARKS.stream().anyMatch(method::isAnnotationPresent)) {
                return true;
            }
        }
        return false;
    }

    private void runWithTestNg(Class<?> testClass) {
        TestNG runner = new TestNG(false);
        runner.setVerbose(0);
        runner.setDataProviderThreadCount(1);
        runner.setTestClasses(new Class<?>[] {testClass});
        if (!plan.groups().isEmpty()) {
            runner.setGroups(String.join(",", plan.groups()));
        }
        if (!plan.excludedGroups().isEmpty()) {
            runner.setExcludedGroups(String.join(",", plan.excludedGroups()));
        }
        runner.addListener((ITestNGListener) new Chooser());
        runner.addListener((ITestNGListener) new Listener());
        runner.run();
    }

    private static String idOf(ITestNGMethod method) {
        return Plan.testId(method.getTestClass().getRealClass().getName(), method.getMethodName());
    }

    /** Keeps the tests that the plan wants, and those that they depend on. */
    private final class Chooser implements IMethodInterceptor {
        @Override
        public List<IMethodInstance> intercept(List<IMethodInstance> all, ITestContext context) {
            List<IMethodInstance> chosen = new ArrayList<>(all);
            chosen.removeIf(test -> !plan.wants(idOf(test.getMethod())));
            for (int next = 0; next < chosen.size(); next++) {
                for (IMethodInstance other : all) {
                    if (dependsOn(chosen.get(next).getMethod(), other.getMethod())
                            && !chosen.contains(other)) {
                        chosen.add(other);
                    }
                }
            }
            List<IMethodInstance> inOrder = new ArrayList<>(all);
            inOrder.retainAll(chosen);
            return inOrder;
        }

        private boolean dependsOn(ITestNGMethod test, ITestNGMethod other) {
            List<String> groups = Arrays.asList(other.getGroups());
            return Arrays.stream(test.getMethodsDependedUpon())
                           .anyMatch(name -> ("." + name).endsWith("." + other.getMethodName()))
                    || Arrays.stream(test.getGroupsDependedUpon()).anyMatch(groups::contains);
        }
    }

    private final class Listener extends TestListenerAdapter {
        private final Map<String, Integer> invocations = new ConcurrentHashMap<>();
        private final ThreadLocal<String> running = new ThreadLocal<>();
        /** TestNG calls the tests skipped whose set-up failed. For a review they have failed. */
        private Throwable setUpFailure;

        @Override
        public void beforeConfiguration(ITestResult result) {
            if (result.getMethod().isBeforeMethodConfiguration()) {
                Recorder.beginUnnamedTest();
            }
        }

        @Override
        public void onConfigurationFailure(ITestResult result) {
            setUpFailure = result.getThrowable();
        }

        @Override
        public void onTestStart(ITestResult result) {
            String id = idOf(result.getMethod());
            int number = invocations.merge(id, 1, Integer::sum);
            boolean isRepeated = number > 1 || result.getParameters().length > 0
                    || result.getMethod().getInvocationCount() > 1;
            running.set(isRepeated ? id + "[" + number + "]" : id);
            journal.beginTest(running.get());
        }

        @Override
        public void onTestSuccess(ITestResult result) {
            end(result, Journal.PASSED, null);
        }

        @Override
        public void onTestFailure(ITestResult result) {
            end(result, Journal.FAILED, result.getThrowable());
        }

        @Override
        public void onTestFailedButWithinSuccessPercentage(ITestResult result) {
            end(result, Journal.PASSED, null);
        }

        @Override
        public void onTestSkipped(ITestResult result) {
            end(result, setUpFailure == null ? Journal.SKIPPED : Journal.FAILED, setUpFailure);
        }

        private void end(ITestResult result, String status, Throwable failure) {
            if (running.get() == null) {
                onTestStart(result);
            }
            journal.endTest(running.get(), status, failure);
            running.remove();
        }
    }
}
