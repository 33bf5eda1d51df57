package invar.maven;

import java.util.Arrays;
import java.util.Properties;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Makes a project compile on the JDK at hand, with the names and lines that the probe needs. */
final class CompilerSettings {
    private static final String[] LEVELS = {
            "source", "target", "release", "testSource", "testTarget", "testRelease"};
    /** Every supported JDK accepts it. It stays a source level: a release would hide sun.misc. */
    private static final int RAISED_LEVEL = 8;
    private static final int OLD_LIBRARY = 7;
    private static final String COMPILER = "org.apache.maven.plugins:maven-compiler-plugin";
    private static final String COMPILER_WITH_RELEASE = "3.11.0";

    private final MavenProject project;

    CompilerSettings(MavenProject project) {
        this.project = project;
    }

    void prepareForReview() {
        Properties properties = project.getProperties();
        // Old versions of the plug-in default to Java 5.
        properties.putIfAbsent("maven.compiler.source", String.valueOf(RAISED_LEVEL));
        properties.putIfAbsent("maven.compiler.target", properties.get("maven.compiler.source"));
        for (String level : LEVELS) {
            properties.computeIfPresent(
                    "maven.compiler." + level, (name, value) -> raised(value.toString()));
        }
        Plugin compiler = project.getPlugin(COMPILER);
        if (compiler != null) {
            // Error Prone brings a javac of its own, which would shadow parts of the JDK's.
            compiler.getDependencies().removeIf(CompilerSettings::isErrorProne);
            for (PluginExecution execution : compiler.getExecutions()) {
                execution.setConfiguration(adjusted((Xpp3Dom) execution.getConfiguration()));
            }
        }
    }

    /** Code that is older than Java 8 may clash with the methods that its library added. */
    boolean mayNeedOldLibrary(MavenSession session) {
        String level =
                new PluginSettings(session, project, "maven-compiler-plugin", "default-compile")
                        .text("source", "maven.compiler.source");
        return level.matches("(1\\.)?[1-7]") && oldestAccepted() <= OLD_LIBRARY
                && feature() > RAISED_LEVEL;
    }

    void compileAgainstOldLibrary() {
        Plugin compiler = project.getPlugin(COMPILER);
        if (compiler == null) {
            return;
        }
        compiler.setVersion(COMPILER_WITH_RELEASE);
        for (PluginExecution execution : compiler.getExecutions()) {
            Xpp3Dom settings = (Xpp3Dom) execution.getConfiguration();
            replace(settings, "release", String.valueOf(OLD_LIBRARY));
        }
    }

    private static Xpp3Dom adjusted(Xpp3Dom original) {
        Xpp3Dom settings = original == null ? new Xpp3Dom("configuration") : new Xpp3Dom(original);
        for (String level : LEVELS) {
            Xpp3Dom child = settings.getChild(level);
            if (child != null && child.getValue() != null) {
                child.setValue(raised(child.getValue()));
            }
        }
        replace(settings, "debug", "true");
        replace(settings, "debuglevel", "source,lines,vars");
        // A newer JDK has more to warn about than the one that the commit was written for.
        if (settings.getChild("failOnWarning") != null) {
            replace(settings, "failOnWarning", "false");
        }
        Xpp3Dom compiler = settings.getChild("compilerId");
        if (compiler != null && "javac-with-errorprone".equals(compiler.getValue())) {
            compiler.setValue("javac");
        }
        Xpp3Dom arguments = settings.getChild("compilerArgs");
        for (int i = arguments == null ? -1 : arguments.getChildCount() - 1; i >= 0; i--) {
            if (onlyJudges(arguments.getChild(i).getValue())) {
                arguments.removeChild(i);
            }
        }
        return settings;
    }

    private static boolean isErrorProne(Dependency library) {
        return library.getGroupId().equals("com.google.errorprone")
                || library.getArtifactId().endsWith("-errorprone");
    }

    private static boolean onlyJudges(String argument) {
        return argument != null
                && (argument.equals("-Werror") || argument.startsWith("-Xplugin:ErrorProne"));
    }

    private static void replace(Xpp3Dom settings, String name, String value) {
        int index = Arrays.asList(settings.getChildren()).indexOf(settings.getChild(name));
        if (index >= 0) {
            settings.removeChild(index);
        }
        Xpp3Dom child = new Xpp3Dom(name);
        child.setValue(value);
        settings.addChild(child);
    }

    private static String raised(String level) {
        String number = level.trim().replaceFirst("^1\\.", "");
        boolean isTooOld = number.matches("\\d") && Integer.parseInt(number) < oldestAccepted();
        // An undefined property would leave the plug-in's default.
        return isTooOld || level.contains("${") ? String.valueOf(RAISED_LEVEL) : level;
    }

    private static int oldestAccepted() {
        if (feature() >= 20) {
            return 8;
        }
        if (feature() >= 12) {
            return 7;
        }
        return feature() >= 9 ? 6 : 5;
    }

    private static int feature() {
        String version = System.getProperty("java.specification.version");
        return Integer.parseInt(version.replaceFirst("^1\\.", ""));
    }
}
