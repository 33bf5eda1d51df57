package invar.launcher;

import java.lang.reflect.Method;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs JUnit 5, and any other engine of the JUnit Platform. */
final class PlatformFramework implements Framework {
    private final Plan plan;
    private final Journal journal;
    private final Launcher launcher = LauncherFactory.create();
    private Class<?> running;

    PlatformFramework(Plan plan, Journal journal) {
        this.plan = plan;
        this.journal = journal;
    }

    @Override
    public boolean constructsBeforeAnnouncing() {
        return true;
    }

    @Override
    public void run(Class<?> testClass) {
        running = testClass;
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request();
        request.selectors(DiscoverySelectors.selectClass(testClass));
        request.filters((PostDiscoveryFilter) this::choose);
        request.configurationParameter("junit.jupiter.execution.parallel.enabled", "false");
        if (!plan.groups().isEmpty()) {
            request.filters(TagFilter.includeTags(plan.groups()));
        }
        if (!plan.excludedGroups().isEmpty()) {
            request.filters(TagFilter.excludeTags(plan.excludedGroups()));
        }
        launcher.execute(request.build(), new Listener(testClass.getName()));
    }

    private FilterResult choose(TestDescriptor descriptor) {
        Optional<String> id = methodId(descriptor.getSource());
        return FilterResult.includedIf(!id.isPresent() || plan.wants(id.get()));
    }

    private Optional<String> methodId(Optional<TestSource> source) {
        return source.filter(MethodSource.class ::isInstance)
                .map(MethodSource.class ::cast)
                .map(method -> Plan.testId(concreteName(method.getClassName()), nameOf(method)));
    }

    /** An inherited @Nested class runs once for each subclass, and is named after that. */
    private String concreteName(String className) {
        for (Class<?> base = running; base != null; base = base.getSuperclass()) {
            if (className.startsWith(base.getName() + "$")) {
                return running.getName() + className.substring(base.getName().length());
            }
        }
        return className;
    }

    /** With the parameter types, if the name alone does not tell the tests of the class apart. */
    private static String nameOf(MethodSource method) {
        String name = method.getMethodName();
        String types = method.getMethodParameterTypes();
        if (types == null || types.isEmpty() || !isOverloaded(method.getClassName(), name)) {
            return name;
        }
        return name + "(" + types.replace(" ", "") + ")";
    }

    private static boolean isOverloaded(String className, String name) {
        Class<?> type;
        try {
            type = Class.forName(className, false, PlatformFramework.class.getClassLoader());
        } catch (ClassNotFoundException ofAnotherEngine) {
            return false;
        }
        Predicate<Method> isTest =
                method -> method.getName().equals(name) && method.getAnnotations().length > 0;
        return ReflectionSupport.findMethods(type, isTest, HierarchyTraversalMode.TOP_DOWN).size()
                > 1;
    }

    private final class Listener implements TestExecutionListener {
        private final String className;
        private TestPlan tests;

        Listener(String className) {
            this.className = className;
        }

        @Override
        public void testPlanExecutionStarted(TestPlan testPlan) {
            tests = testPlan;
        }

        @Override
        public void executionStarted(TestIdentifier test) {
            if (test.isTest()) {
                journal.beginTest(idOf(test));
            }
        }

        @Override
        public void executionSkipped(TestIdentifier test, String reason) {
            notRun(test, Journal.SKIPPED, null);
        }

        @Override
        public void executionFinished(TestIdentifier test, TestExecutionResult result) {
            String status = statusOf(result);
            Throwable failure = result.getThrowable().orElse(null);
            if (test.isTest()) {
                journal.endTest(idOf(test), status, failure);
            } else if (!status.equals(Journal.PASSED)) {
                notRun(test, status, failure);
            }
        }

        private void notRun(TestIdentifier test, String status, Throwable failure) {
            boolean isMethod = methodId(test.getSource()).isPresent();
            if (test.isTest() || isMethod && tests.getChildren(test).isEmpty()) {
                journal.notRun(idOf(test), status, failure);
            }
            tests.getChildren(test).forEach(child -> notRun(child, status, failure));
        }

        private String statusOf(TestExecutionResult result) {
            if (result.getStatus() == TestExecutionResult.Status.SUCCESSFUL) {
                return Journal.PASSED;
            }
            boolean aborted = result.getStatus() == TestExecutionResult.Status.ABORTED;
            return aborted ? Journal.SKIPPED : Journal.FAILED;
        }

        /** The outermost method on the way up, then the number of each invocation on that way. */
        private String idOf(TestIdentifier test) {
            String method = Plan.testId(className, test.getLegacyReportingName());
            StringBuilder suffix = new StringBuilder();
            for (TestIdentifier at = test; at != null; at = tests.getParent(at).orElse(null)) {
                method = methodId(at.getSource()).orElse(method);
                suffix.insert(0, invocationOf(at));
            }
            return method + suffix;
        }

        private String invocationOf(TestIdentifier test) {
            String id = test.getUniqueId();
            String segment = id.substring(id.lastIndexOf("/[") + 1);
            if (segment.matches("\\[[\\w-]+:#\\d+]")) {
                return "[" + segment.substring(segment.indexOf('#') + 1);
            }
            // The Vintage engine keeps JUnit 4's "name[invocation]".
            String name = test.getDisplayName();
            boolean isVintage = segment.startsWith("[test:") && test.isTest();
            boolean hasSuffix = isVintage && name.endsWith("]") && name.indexOf('[') > 0;
            return hasSuffix ? name.substring(name.indexOf('[')).replaceAll("\\p{Cntrl}", " ") : "";
        }
    }
}
