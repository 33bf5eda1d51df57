package invar.maven;

import java.util.ArrayList;
import java.util.List;
import javax.inject.Named;
import javax.inject.Singleton;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MojoExecutionEvent;
import org.apache.maven.execution.MojoExecutionListener;
import org.apache.maven.project.MavenProject;

/** Keeps the test dependencies, which a project only shows while a goal that needs them runs. */
@Named("invar")
@Singleton
public final class ClassPathListener implements MojoExecutionListener {
    private static final String KEY = "invar.testClassPath";

    /** Returns null for a project that compiles no tests, such as a parent. */
    static Artifact[] testClassPath(MavenProject project) {
        return (Artifact[]) project.getContextValue(KEY);
    }

    @Override
    public void beforeMojoExecution(MojoExecutionEvent event) {
        if (!event.getExecution().getGoal().equals("testCompile")) {
            return;
        }
        List<Artifact> artifacts = new ArrayList<>();
        for (Artifact artifact : event.getProject().getArtifacts()) {
            if (artifact.getFile() != null && artifact.getArtifactHandler().isAddedToClasspath()) {
                artifacts.add(artifact);
            }
        }
        event.getProject().setContextValue(KEY, artifacts.toArray(new Artifact[0]));
    }

    @Override
    public void afterMojoExecutionSuccess(MojoExecutionEvent event) {}

    @Override
    public void afterExecutionFailure(MojoExecutionEvent event) {}
}
