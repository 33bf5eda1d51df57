package invar.maven;

import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;

/** For a build that must go on to the jars, because one module needs that of another. */
final class PackagingSettings {
    private PackagingSettings() {}

    /** Surefire's executions are unbound, and keep their settings, which Invar reads. */
    static void leaveOutTests(MavenProject project) {
        project.getProperties().setProperty("maven.javadoc.skip", "true");
        Plugin surefire = project.getPlugin("org.apache.maven.plugins:maven-surefire-plugin");
        if (surefire != null) {
            surefire.getExecutions().forEach(execution -> execution.setPhase("none"));
        }
    }
}
