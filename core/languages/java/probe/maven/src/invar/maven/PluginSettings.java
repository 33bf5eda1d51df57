package invar.maven;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** The effective configuration of one execution of one of Maven's own plug-ins. */
final class PluginSettings {
    private final Properties properties = new Properties();
    private final Xpp3Dom configuration;

    PluginSettings(
            MavenSession session, MavenProject project, String artifactId, String executionId) {
        properties.putAll(session.getSystemProperties());
        properties.putAll(project.getProperties());
        properties.putAll(session.getUserProperties());
        properties.put("settings.localRepository", session.getLocalRepository().getBasedir());
        properties.put("session.executionRootDirectory", session.getExecutionRootDirectory());
        properties.put("surefire.forkNumber", "1");
        Plugin plugin = project.getPlugin("org.apache.maven.plugins:" + artifactId);
        Object found = plugin == null ? null : plugin.getConfiguration();
        if (plugin != null) {
            for (PluginExecution execution : plugin.getExecutions()) {
                if (executionId.equals(execution.getId()) && execution.getConfiguration() != null) {
                    found = execution.getConfiguration();
                }
            }
        }
        configuration = found == null ? new Xpp3Dom("configuration") : (Xpp3Dom) found;
    }

    /** The parameter, or else the property that is its default, or else an empty string. */
    String text(String parameter, String property) {
        Xpp3Dom child = configuration.getChild(parameter);
        if (child != null && child.getValue() != null) {
            return resolve(child.getValue());
        }
        return resolve(properties.getProperty(property, ""));
    }

    List<String> list(String parameter) {
        List<String> values = new ArrayList<>();
        for (Xpp3Dom child : children(parameter)) {
            if (child.getValue() != null) {
                values.add(resolve(child.getValue()));
            }
        }
        return values;
    }

    Map<String, String> map(String parameter) {
        Map<String, String> values = new LinkedHashMap<>();
        for (Xpp3Dom child : children(parameter)) {
            if (child.getChild("name") != null && child.getChild("value") != null) {
                values.put(child.getChild("name").getValue(), valueOf(child.getChild("value")));
            } else {
                values.put(child.getName(), valueOf(child));
            }
        }
        return values;
    }

    private String valueOf(Xpp3Dom element) {
        return element.getValue() == null ? "" : resolve(element.getValue());
    }

    private Xpp3Dom[] children(String parameter) {
        Xpp3Dom parent = configuration.getChild(parameter);
        return parent == null ? new Xpp3Dom[0] : parent.getChildren();
    }

    /** Fills in properties that the build set late. Those of removed plug-ins become empty. */
    private String resolve(String text) {
        String resolved = text;
        if (text.contains("{")) {
            for (String name : properties.stringPropertyNames()) {
                String value = properties.getProperty(name);
                resolved = resolved.replace("${" + name + "}", value);
                resolved = resolved.replace("@{" + name + "}", value);
            }
        }
        return resolved.replaceAll("[$@]\\{[^}]*}", "").trim();
    }
}
