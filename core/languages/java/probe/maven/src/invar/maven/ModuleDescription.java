package invar.maven;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.resolution.DependencyResolutionException;
import org.json.JSONObject;

/** What Invar needs to know of a built module. core/languages/java/module.cpp reads it. */
final class ModuleDescription {
    private final MavenProject project;
    private final PlatformLibraries platform;

    ModuleDescription(MavenProject project, PlatformLibraries platform) {
        this.project = project;
        this.platform = platform;
    }

    JSONObject toJson() throws DependencyResolutionException {
        PluginSettings compiler =
                new PluginSettings(project, "maven-compiler-plugin", "default-testCompile");
        JSONObject module = new JSONObject();
        module.put("folder", project.getBasedir().getPath());
        module.put("classes", project.getBuild().getOutputDirectory());
        module.put("test_classes", project.getBuild().getTestOutputDirectory());
        module.put("sources", project.getCompileSourceRoots());
        module.put("test_sources", project.getTestCompileSourceRoots());
        module.put("libraries", libraries());
        module.put("encoding", compiler.text("encoding", "project.build.sourceEncoding"));
        module.put("compiler_options", compilerOptions(compiler));
        module.put("suite", suite());
        return module;
    }

    private List<String> libraries() throws DependencyResolutionException {
        List<String> files = new ArrayList<>();
        for (Artifact artifact : ClassPathListener.testClassPath(project)) {
            files.add(artifact.getFile().getPath());
        }
        files.addAll(platform.missingFrom(project));
        return files;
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

    private JSONObject suite() {
        PluginSettings surefire =
                new PluginSettings(project, "maven-surefire-plugin", "default-test");
        Map<String, String> properties = surefire.map("systemProperties");
        properties.putAll(surefire.map("systemPropertyVariables"));
        JSONObject suite = new JSONObject();
        suite.put("skipped",
                Boolean.parseBoolean(surefire.text("skipTests", "skipTests"))
                        || Boolean.parseBoolean(surefire.text("skip", "maven.test.skip")));
        suite.put("includes", surefire.list("includes"));
        suite.put("excludes", surefire.list("excludes"));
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
