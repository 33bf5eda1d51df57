package invar.maven;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.inject.Inject;
import javax.inject.Named;
import javax.inject.Singleton;
import org.apache.maven.AbstractMavenLifecycleParticipant;
import org.apache.maven.MavenExecutionException;
import org.apache.maven.execution.BuildSuccess;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Build;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.resolution.DependencyResolutionException;
import org.json.JSONArray;
import org.json.JSONObject;

/** Adjusts the build in memory, and afterwards describes it in the file named by invar.modules. */
@Named("invar")
@Singleton
public final class ReviewParticipant extends AbstractMavenLifecycleParticipant {
    /** Plug-ins that judge or measure the code. They take time, and make no difference to it. */
    private static final List<String> CHECKERS = Arrays.asList("maven-enforcer-plugin",
            "maven-checkstyle-plugin", "maven-pmd-plugin", "apache-rat-plugin",
            "animal-sniffer-maven-plugin", "spotless-maven-plugin", "spotbugs-maven-plugin",
            "jacoco-maven-plugin", "forbiddenapis", "fmt-maven-plugin", "formatter-maven-plugin",
            "spring-javaformat-maven-plugin", "license-maven-plugin", "maven-artifact-plugin");

    private final RepositorySystem repositories;
    private boolean hasOldCode;

    @Inject
    public ReviewParticipant(RepositorySystem repositories) {
        this.repositories = repositories;
    }

    @Override
    public void afterProjectsRead(MavenSession session) {
        List<String> skipped = new ArrayList<>(CHECKERS);
        skipped.addAll(Arrays.asList(
                session.getUserProperties().getProperty("invar.skipped", "").split(",")));
        for (MavenProject project : session.getProjects()) {
            Build build = project.getBuild();
            build.getPlugins().removeIf(plugin -> skipped.contains(plugin.getArtifactId()));
            if (session.getGoals().contains("package")) {
                PackagingSettings.leaveOutTests(project);
            }
            CompilerSettings compiler = new CompilerSettings(project);
            boolean isOld = compiler.mayNeedOldLibrary(session);
            hasOldCode |= isOld;
            compiler.prepareForReview();
            if (isOld
                    && Boolean.parseBoolean(session.getUserProperties().getProperty("invar.old"))) {
                compiler.compileAgainstOldLibrary();
            }
        }
    }

    @Override
    public void afterSessionEnd(MavenSession session) throws MavenExecutionException {
        if (session.getProjects() == null) {
            return;
        }
        try {
            PlatformLibraries platform = new PlatformLibraries(repositories, session);
            JSONArray modules = new JSONArray();
            JSONArray unbuilt = new JSONArray();
            for (MavenProject project : session.getProjects()) {
                if (!(session.getResult().getBuildSummary(project) instanceof BuildSuccess)) {
                    unbuilt.put(project.getBasedir().getPath());
                } else if (ClassPathListener.testClassPath(project) != null) {
                    modules.put(new ModuleDescription(session, project, platform).toJson());
                }
            }
            JSONObject build = new JSONObject().put("modules", modules).put("unbuilt", unbuilt);
            build.put("has_old_code", hasOldCode);
            String file = session.getUserProperties().getProperty("invar.modules");
            Files.write(Paths.get(file), build.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException | DependencyResolutionException failure) {
            throw new MavenExecutionException(failure.getMessage(), failure);
        }
    }
}
