package invar.launcher;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import junit.framework.TestCase;
import org.junit.Ignore;
import org.junit.Test;
import org.junit.experimental.categories.Category;
import org.junit.runner.Description;
import org.junit.runner.JUnitCore;
import org.junit.runner.Request;
import org.junit.runner.RunWith;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;

/** Runs JUnit 4 classes, and hands the JUnit 3 classes among them on. */
final class JUnit4Framework implements Framework {
    private final Plan plan;
    private final Journal journal;

    JUnit4Framework(Plan plan, Journal journal) {
        this.plan = plan;
        this.journal = journal;
    }

    /** True before JUnit 4.13. Later versions construct within the test, so it does no harm. */
    @Override
    public boolean constructsBeforeAnnouncing() {
        return true;
    }

    @Override
    public void run(Class<?> testClass) {
        if (Modifier.isAbstract(testClass.getModifiers())) {
            return;
        }
        boolean isTestCase = TestCase.class.isAssignableFrom(testClass);
        if (testClass.isAnnotationPresent(Ignore.class)) {
            skipAllOf(testClass);
        } else if (testClass.isAnnotationPresent(RunWith.class)
                || !isTestCase && !testsOf(testClass).isEmpty()) {
            JUnitCore core = new JUnitCore();
            core.addListener(new Listener());
            core.run(Request.aClass(testClass).filterWith(new PlanFilter()));
        } else {
            journal.beginClass(testClass.getName(), false);
            new JUnit3Framework(plan, journal).run(testClass);
        }
    }

    /** JUnit does not name the tests of an ignored class. */
    private void skipAllOf(Class<?> testClass) {
        for (String id : testsOf(testClass)) {
            if (plan.wants(id)) {
                journal.notRun(id, Journal.SKIPPED, null);
            }
        }
    }

    private static Set<String> testsOf(Class<?> testClass) {
        Set<String> ids = new TreeSet<>();
        for (Method method : testClass.getMethods()) {
            if (method.isAnnotationPresent(Test.class)) {
                ids.add(Plan.testId(testClass.getName(), method.getName()));
            }
        }
        return ids;
    }

    /** Parses "name(class)" itself, because early versions have no methods for the two parts. */
    private static String idOf(Description test) {
        String text = test.getDisplayName();
        int open = text.lastIndexOf('(');
        if (open < 0 || !text.endsWith(")")) {
            return null;
        }
        return Plan.testId(text.substring(open + 1, text.length() - 1), text.substring(0, open));
    }

    /** With the types that they extend. */
    private static Set<String> categoriesOf(Description test) {
        Class<?> owner = test.getTestClass();
        Category[] marks = {test.getAnnotation(Category.class),
                owner == null ? null : owner.getAnnotation(Category.class)};
        Set<String> names = new HashSet<>();
        for (Category mark : marks) {
            for (Class<?> category : mark == null ? new Class<?>[0] : mark.value()) {
                addWithSupertypes(category, names);
            }
        }
        return names;
    }

    private static void addWithSupertypes(Class<?> type, Set<String> names) {
        if (type != null && names.add(type.getName())) {
            addWithSupertypes(type.getSuperclass(), names);
            Arrays.stream(type.getInterfaces()).forEach(parent -> addWithSupertypes(parent, names));
        }
    }

    private final class PlanFilter extends Filter {
        @Override
        public boolean shouldRun(Description description) {
            if (description.isTest()) {
                return idOf(description) == null
                        || plan.wants(idOf(description)) && isInChosenCategory(description);
            }
            return description.getChildren().stream().anyMatch(this::shouldRun);
        }

        /** Early versions have no categories, and no project that uses them names any. */
        private boolean isInChosenCategory(Description test) {
            return plan.groups().isEmpty() && plan.excludedGroups().isEmpty()
                    || plan.wantsGroups(categoriesOf(test));
        }

        @Override
        public String describe() {
            return "the tests that Invar chose";
        }
    }

    private static final class Result {
        String status = Journal.PASSED;
        Throwable failure;
    }

    /** JUnit calls it from one thread at a time. */
    private final class Listener extends RunListener {
        private final Map<Description, Result> running = new HashMap<>();

        @Override
        public void testStarted(Description test) {
            String id = idOf(test);
            // JUnit reports a filter that matches nothing as a failing test of its own.
            if (id != null && !id.startsWith("org.junit.runner.")) {
                running.put(test, new Result());
                journal.beginTest(id);
            }
        }

        @Override
        public void testFailure(Failure cause) {
            stopped(cause, Journal.FAILED);
        }

        @Override
        public void testAssumptionFailure(Failure cause) {
            stopped(cause, Journal.SKIPPED);
        }

        @Override
        public void testIgnored(Description test) {
            notRun(test, Journal.SKIPPED, null);
        }

        @Override
        public void testFinished(Description test) {
            Result result = running.remove(test);
            if (result != null) {
                journal.endTest(idOf(test), result.status, result.failure);
            }
        }

        private void stopped(Failure cause, String outcome) {
            Result result = running.get(cause.getDescription());
            if (result == null) {
                notRun(cause.getDescription(), outcome, cause.getException());
            } else if (result.failure == null) {
                result.status = outcome;
                result.failure = cause.getException();
            }
        }

        private void notRun(Description description, String outcome, Throwable cause) {
            String id = description.isTest() ? idOf(description) : null;
            if (id != null && !id.startsWith("org.junit.runner.") && plan.wants(id)) {
                journal.notRun(id, outcome, cause);
            }
            description.getChildren().forEach(child -> notRun(child, outcome, cause));
        }
    }
}
