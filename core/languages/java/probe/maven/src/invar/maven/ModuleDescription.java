package invar.maven;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.resolution.DependencyResolutionException;
import org.json.JSONObject;

/** What Invar needs to know of a built module. core/languages/java/module.cpp reads it. */
final class ModuleDescription {
    private final MavenSession session;
    private final MavenProject project;
    private final PlatformLibraries platform;

    ModuleDescription(MavenSession session, MavenProject project, PlatformLibraries platform) {
        this.session = session;
        this.project = project;
        this.platform = platform;
    }

    JSONObject toJson() throws DependencyResolutionException {
        PluginSettings compiler = new PluginSettings(
                session, project, "maven-compiler-plugin", "default-testCompile");
        JSONObject module = new JSONObject();
        module.put("folder", project.getBasedir().getPath());
        module.put("classes", project.getBuild().getOutputDirectory());
        module.put("test_classes", project.getBuild().getTestOutputDirectory());
        module.put("sources", project.getCompileSourceRoots());
        module.put("test_sources", project.getTestCompileSourceRoots());
        module.put("libraries", libraries());
        module.put("replaced_jars", replacedJars());
        module.put("encoding", compiler.text("encoding", "project.build.sourceEncoding"));
        module.put("compiler_options", compilerOptions(compiler));
        module.put("suite", suite());
        return module;
    }

    private List<String> libraries() throws DependencyResolutionException {
        List<String> excluded = surefire().list("classpathDependencyExcludes");
        List<String> files = new ArrayList<>();
        for (Artifact artifact : ClassPathListener.testClassPath(project)) {
            if (!excluded.contains(artifact.getGroupId() + ":" + artifact.getArtifactId())) {
                files.add(placeOf(artifact));
            }
        }
        for (String element : surefire().list("additionalClasspathElements")) {
            files.add(project.getBasedir().toPath().resolve(element).toString());
        }
        files.addAll(platform.missingFrom(project));
        return files;
    }

    private List<String> replacedJars() {
        List<String> jars = new ArrayList<>();
        for (Artifact artifact : ClassPathListener.testClassPath(project)) {
            String file = artifact.getFile().getPath();
            if (!placeOf(artifact).equals(file)) {
                jars.add(file);
            }
        }
        return jars;
    }

    /** Another module's classes are traced only in their folder, and not in its jar. */
    private String placeOf(Artifact artifact) {
        for (MavenProject other : session.getProjects()) {
            boolean isOfOther = other.getGroupId().equals(artifact.getGroupId())
                    && other.getArtifactId().equals(artifact.getArtifactId())
                    && artifact.getFile().toPath().startsWith(other.getBasedir().toPath());
            if (isOfOther && "tests".equals(artifact.getClassifier())) {
                return other.getBuild().getTestOutputDirectory();
            }
            boolean isShaded =
                    other.getPlugin("org.apache.maven.plugins:maven-shade-plugin") != null;
            if (isOfOther && !artifact.hasClassifier() && !isShaded) {
                return other.getBuild().getOutputDirectory();
            }
        }
        return artifact.getFile().getPath();
    }

    private static List<String> compilerOptions(PluginSettings compiler) {
        List<String> options = new ArrayList<>();
        String release = level(compiler, "testRelease", "release");
        if (release.isEmpty()) {
            options.add("-source");
            options.add(level(compiler, "testSource", "source"));
            options.add("-target");
            options.add(level(compiler, "testTarget", "target"));
        } else {
            options.add("--release");
            options.add(release);
        }
        if (Boolean.parseBoolean(compiler.text("parameters", "maven.compiler.parameters"))) {
            options.add("-parameters");
        }
        for (String argument : compiler.list("compilerArgs")) {
            if (argument.matches("-parameters|--enable-preview|--add-(exports|modules)=.*")) {
                options.add(argument);
            }
        }
        return options;
    }

    private static String level(PluginSettings compiler, String forTests, String forAll) {
        String level = compiler.text(forTests, "maven.compiler." + forTests);
        return level.isEmpty() ? compiler.text(forAll, "maven.compiler." + forAll) : level;
    }

    private PluginSettings surefire() {
        return new PluginSettings(session, project, "maven-surefire-plugin", "default-test");
    }

    private JSONObject suite() {
        PluginSettings surefire = surefire();
        Map<String, String> properties = surefire.map("systemProperties");
        properties.putAll(surefire.map("systemPropertyVariables"));
        for (String name : session.getUserProperties().stringPropertyNames()) {
            if (!name.matches("invar\\..*|maven\\.ext\\.class\\.path|style\\.color")) {
                properties.put(name, session.getUserProperties().getProperty(name));
            }
        }
        JSONObject suite = new JSONObject();
        suite.put("skipped",
                Boolean.parseBoolean(surefire.text("skipTests", "skipTests"))
                        || Boolean.parseBoolean(surefire.text("skip", "maven.test.skip")));
        suite.put("includes", surefire.list("includes"));
        suite.put("excludes", surefire.list("excludes"));
        suite.put("suite_files", surefire.list("suiteXmlFiles"));
        suite.put("isolates_classes",
                surefire.text("reuseForks", "reuseForks").equals("false")
                        || surefire.text("forkMode", "forkMode").matches("always|pertest"));
        suite.put("groups", surefire.text("groups", "groups"));
        suite.put("excluded_groups", surefire.text("excludedGroups", "excludedGroups"));
        suite.put("arguments", surefire.text("argLine", "argLine"));
        suite.put("assertions",
                !surefire.text("enableAssertions", "enableAssertions").equals("false"));
        suite.put("working_folder", surefire.text("workingDirectory", ""));
        suite.put("properties", properties);
        suite.put("environment", surefire.map("environmentVariables"));
        return suite;
    }
}
