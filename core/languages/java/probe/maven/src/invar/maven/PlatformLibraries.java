package invar.maven;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;

/** Resolves what Surefire would add for JUnit 5: an engine and a launcher of the same version. */
final class PlatformLibraries {
    private final RepositorySystem repositories;
    private final MavenSession session;

    PlatformLibraries(RepositorySystem repositories, MavenSession session) {
        this.repositories = repositories;
        this.session = session;
    }

    List<String> missingFrom(MavenProject project) throws DependencyResolutionException {
        Map<String, String> versions = new HashMap<>();
        for (Artifact artifact : ClassPathListener.testClassPath(project)) {
            versions.put(artifact.getArtifactId(), artifact.getVersion());
        }
        CollectRequest request = new CollectRequest();
        request.setRepositories(project.getRemoteProjectRepositories());
        want(request, "org.junit.jupiter:junit-jupiter-engine", versions.get("junit-jupiter-api"));
        want(request, "org.junit.platform:junit-platform-launcher",
                versions.get("junit-platform-commons"));
        List<String> files = new ArrayList<>();
        for (ArtifactResult result : resolve(request)) {
            if (!versions.containsKey(result.getArtifact().getArtifactId())) {
                files.add(result.getArtifact().getFile().getPath());
            }
        }
        return files;
    }

    private static void want(CollectRequest request, String name, String version) {
        if (version != null) {
            request.addDependency(
                    new Dependency(new DefaultArtifact(name + ":" + version), "test"));
        }
    }

    private List<ArtifactResult> resolve(CollectRequest request)
            throws DependencyResolutionException {
        DependencyRequest all = new DependencyRequest(request, null);
        return repositories.resolveDependencies(session.getRepositorySession(), all)
                .getArtifactResults();
    }
}
